import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { type PointerEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useReducedMotion } from '../lib/motion.ts';
import { useTranslation } from '../lib/translation.tsx';
import * as styles from './carousel.css.ts';

const delayMs = 5000;
const swipePx = 40;

interface CarouselProps {
  label: string;
  className: string;
  part: string;
  slides: readonly { key: string; content: ReactNode }[];
}

/** One slide at a time. With several it loops by itself, until its pause button is pressed. */
export function Carousel({ label, className, part, slides }: CarouselProps): ReactNode {
  const { t } = useTranslation();
  const [position, setPosition] = useState(0);
  const [chosenPause, setPaused] = useState<boolean>();
  const reducedMotion = useReducedMotion();
  const paused = chosenPause ?? reducedMotion;
  const stage = useRef<HTMLDivElement>(null);
  const touchedAt = useRef(0);
  const count = slides.length;
  const current = position % count;
  const step = (by: number): void => setPosition((current + by + count) % count);

  // A slide that holds the keyboard's focus stays, or the focus would be lost with it.
  const advance = useEffectEvent(
    (to: number) => stage.current?.querySelector(':focus-visible') ?? setPosition(to),
  );
  useEffect(() => {
    if (paused || count < 2) return undefined;
    const timer = setInterval(() => advance((current + 1) % count), delayMs);
    return () => clearInterval(timer);
  }, [paused, count, current]);

  function endSwipe(event: PointerEvent): void {
    const moved = (event.clientX - touchedAt.current) * (document.dir === 'rtl' ? -1 : 1);
    if (event.pointerType === 'touch' && Math.abs(moved) > swipePx) step(moved < 0 ? 1 : -1);
  }

  if (count === 0) return null;
  return (
    <section className={`${styles.carousel} ${className}`} aria-label={label} data-part={part}>
      <div
        ref={stage}
        className={styles.stage}
        onPointerDown={(event) => (touchedAt.current = event.clientX)}
        onPointerUp={endSwipe}
      >
        {slides.map(({ key, content }, index) => (
          <div
            key={key}
            className={styles.slide}
            aria-hidden={index !== current}
            inert={index !== current}
            data-part="slide"
          >
            {content}
          </div>
        ))}
      </div>
      {count > 1 && (
        <>
          <div className={styles.dots}>
            {slides.map(({ key }, index) => (
              <span key={key} className={index === current ? styles.currentDot : styles.dot} />
            ))}
          </div>
          <div className={styles.controls}>
            <button
              type="button"
              className={styles.previous}
              aria-label={t('carousel.previous')}
              onClick={() => step(-1)}
            >
              <ChevronLeft />
            </button>
            <button
              type="button"
              className={styles.control}
              aria-label={t(paused ? 'carousel.play' : 'carousel.pause')}
              onClick={() => setPaused(!paused)}
            >
              {paused ? <Play /> : <Pause />}
            </button>
            <button
              type="button"
              className={styles.control}
              aria-label={t('carousel.next')}
              onClick={() => step(1)}
            >
              <ChevronRight />
            </button>
          </div>
        </>
      )}
    </section>
  );
}

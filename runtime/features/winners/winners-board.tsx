import { useQuery } from '@tanstack/react-query';
import { ChevronRight, Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../lib/api.ts';
import { useReducedMotion } from '../../lib/motion.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { BoardPlace } from '../../ui/board-place.tsx';
import { button } from '../../ui/button.css.ts';
import { menuIcons } from '../../ui/icons.ts';
import * as shelf from '../../ui/shelf.css.ts';
import { useMoney } from '../wallet/use-money.ts';
import { winnersQuery } from './winners-query.ts';
import * as styles from './winners.css.ts';
import { WonGame } from './won-game.tsx';

const delayMs = 3000;
const refreshMs = 30_000;
const perSlide = 4;

/** The latest winners on home. With none, or none to be had, the lobby closes over its place. */
export function WinnersBoard(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const money = useMoney();
  const [turn, setTurn] = useState(0);
  const [chosenPause, setPaused] = useState<boolean>();
  const reducedMotion = useReducedMotion();
  const paused = chosenPause ?? reducedMotion;
  const stage = useRef<HTMLDivElement>(null);
  const {
    data = [],
    isLoading,
    isFetched,
  } = useQuery({ ...winnersQuery(api), refetchInterval: !paused && refreshMs });
  const count = Math.ceil(data.length / perSlide);

  useEffect(() => {
    if (paused || count < 2) return undefined;
    // A slide stays while it is aimed at, or while its game is open, to which the focus must return.
    const held = `:focus-visible${matchMedia('(hover: hover)').matches ? ', :hover' : ''}`;
    const timer = setInterval(() => {
      if (!stage.current?.querySelector(held) && !document.querySelector('dialog[open]'))
        setTurn((last) => last + 1);
    }, delayMs);
    return () => clearInterval(timer);
  }, [paused, count]);

  // A fresh try after a failure must not open the gap again.
  if (count === 0) return isLoading && !isFetched && <BoardPlace name="winners" />;
  const title = t('winners:latest');
  const motionOf = (index: number): string | undefined => {
    if (turn === 0 || count < 2) return undefined;
    if (index === turn % count) return 'in';
    return index === (turn - 1) % count ? 'out' : undefined;
  };

  return (
    <section className={styles.panel} aria-label={title} data-part="winners">
      <div className={styles.head}>
        <menuIcons.winners className={shelf.icon} />
        <div className={styles.titles}>
          <h2 className={styles.title}>{title}</h2>
          {api.site.mode === 'demo' && <p className={styles.note}>{t('winners:playMoney')}</p>}
        </div>
        <Link to="/winners" className={shelf.seeAll} aria-label={t('action.seeAllOf', { title })}>
          <span className={styles.seeAllText}>{t('action.seeAll')}</span>
          <ChevronRight className={styles.seeAllArrow} />
        </Link>
        {count > 1 && (
          <button
            type="button"
            className={button.icon}
            aria-label={t(paused ? 'winners:play' : 'winners:pause')}
            onClick={() => setPaused(!paused)}
          >
            {paused ? <Play /> : <Pause />}
          </button>
        )}
      </div>
      <div ref={stage} className={styles.stage}>
        {Array.from({ length: count }, (_, index) => (
          <ul
            key={index}
            className={styles.slide}
            inert={index !== turn % count}
            data-motion={motionOf(index)}
          >
            {data.slice(index * perSlide, (index + 1) * perSlide).map((winner) => (
              <li key={winner.recordId} data-part="winner">
                <WonGame winner={winner} className={styles.card}>
                  <bdi className={styles.game}>{winner.gameName}</bdi>
                  <bdi className={styles.player}>{winner.customerName}</bdi>
                  <bdi className={styles.prize}>{money(winner.winAmount)}</bdi>
                </WonGame>
              </li>
            ))}
          </ul>
        ))}
      </div>
    </section>
  );
}

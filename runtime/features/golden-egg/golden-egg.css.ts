import { keyframes } from '@vanilla-extract/css';
import { css } from '../../ui/css.ts';

type Frames = Parameters<typeof keyframes>[0];

/** A part rests at its first frame, plays while the picture is `opening`, and stays at its last. */
function plays(frames: Frames & Record<'from' | 'to', Frames[string]>): string {
  return css({
    ...frames.from,
    selectors: {
      '[data-state="open"] &': frames.to,
      '[data-state="opening"] &': { animation: `${keyframes(frames)} 2200ms ease-in-out both` },
    },
  });
}

const turned = (degrees: number): Frames[string] => ({ transform: `rotate(${degrees}deg)` });

export const hammer = plays({
  from: { ...turned(20), opacity: 1 },
  '12%, 36%': turned(48),
  '19%, 45%': turned(-26),
  '55%': { opacity: 1 },
  '70%': { opacity: 0 },
  to: { ...turned(40), opacity: 0 },
});
export const egg = plays({
  from: turned(0),
  '19%, 34%': turned(0),
  '23%': turned(-6),
  '28%': turned(4),
  to: turned(0),
});
export const crack = plays({
  from: { opacity: 0 },
  '18%, 48%': { opacity: 0 },
  '20%, 46%': { opacity: 1 },
  to: { opacity: 0 },
});

const inPlace = { transform: 'translate(0, 0) rotate(0deg)' };
const fallen = { transform: 'translate(-104px, 34px) rotate(-48deg) scale(0.62)' };
export const lid = plays({ from: inPlace, '45%': inPlace, '72%': fallen, to: fallen });

const hidden = { transform: 'translateY(26px) scale(0.3)' };
export const prize = plays({ from: hidden, '50%': hidden, to: { transform: 'translateY(-58px) scale(1)' } });

import { keyframes } from '@vanilla-extract/css';
import { css } from '../../ui/css.ts';

/** Each part has its end as its style, and moves only while the picture is `opening`. */
function opens(from: Parameters<typeof keyframes>[0][string], to: typeof from, timing: string): string {
  return css({
    ...from,
    selectors: {
      '[data-state="opening"] &, [data-state="open"] &': to,
      '[data-state="opening"] &': { animation: `${keyframes({ from, to })} ${timing} both` },
    },
  });
}

export const whole = opens(
  { transform: 'translateY(0)' },
  { transform: 'translateY(44px)' },
  '700ms 300ms ease-in-out',
);
export const seal = opens(
  { opacity: 1, transform: 'scale(1)' },
  { opacity: 0, transform: 'scale(1.9) rotate(180deg)' },
  '450ms ease-in',
);
export const closedFlap = opens(
  { transform: 'scaleY(1)' },
  { transform: 'scaleY(0)' },
  '250ms 400ms ease-in',
);
export const openFlap = opens(
  { transform: 'scaleY(0)' },
  { transform: 'scaleY(-1)' },
  '250ms 650ms ease-out',
);
export const card = opens(
  { transform: 'translateY(0)' },
  { transform: 'translateY(-96px)' },
  '1000ms 950ms cubic-bezier(0.2, 0.9, 0.3, 1.1)',
);

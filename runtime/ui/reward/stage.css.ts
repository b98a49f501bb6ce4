import { keyframes } from '@vanilla-extract/css';
import { css } from '../css.ts';

export const picture = css({ display: 'block', inlineSize: '100%', blockSize: '100%', overflow: 'visible' });

const burst = keyframes({
  from: { opacity: 1, transform: 'scale(0.2)' },
  '70%': { opacity: 1 },
  to: { opacity: 0, transform: 'scale(1.25) rotate(20deg)' },
});

export const sparks = css({ opacity: 0, animation: `${burst} 1100ms ease-out forwards` });

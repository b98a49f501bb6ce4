import { keyframes } from '@vanilla-extract/css';
import { css } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

/** It ends at the element's own turn. */
const spin = keyframes({ from: { transform: 'rotate(0deg)' } });

export const spinMs = 3600;
export const spinning = css({ animation: `${spin} ${spinMs}ms cubic-bezier(0.2, 0.1, 0.1, 1)` });

export const slices = [
  css({ fill: vars.color.brand, color: vars.color.onBrand }),
  css({ fill: '#fff6dc', color: '#33210a' }),
  css({ fill: vars.color.accent, color: vars.color.onAccent }),
];

import { board } from '../../ui/board.css.ts';
import { css, displayType, globalCss, media, onArt, touch } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

const gold = '#ffd666';
const bulbs = `radial-gradient(circle, #fff6d6 0.1rem, rgb(255 214 102 / 0.55) 0.16rem, transparent 0.32rem)`;

// Like a picture, it is dark in both schemes: rays of the brand's colour, between two strings of bulbs.
export const panel = css(board, {
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '0.35rem',
  overflow: 'hidden',
  color: onArt.text,
  background: [
    `${bulbs} 50% 0.3rem / 1.25rem 0.7rem repeat-x`,
    `${bulbs} 50% calc(100% - 0.3rem) / 1.25rem 0.7rem repeat-x`,
    `radial-gradient(ellipse at 50% 50%, ${onArt.shade(0.42)}, ${onArt.shade(0.88)} 95%)`,
    `repeating-conic-gradient(at 50% 52%, ${onArt.shade(0.34)} 0 7.5deg, ${onArt.shade(0.08)} 7.5deg 15deg)`,
    vars.color.brand,
  ].join(),
  boxShadow: 'inset 0 0 0 1px rgb(255 214 102 / 0.45)',
  '@media': { [media.desktop]: { gap: '0.6rem' } },
});

// Drawn, since no font of ours has the sign.
const star = {
  content: '""',
  display: 'inline-block',
  inlineSize: '0.45em',
  blockSize: '0.45em',
  marginInline: '0.35em',
  verticalAlign: '0.12em',
  background: gold,
  clipPath: 'polygon(50% 0, 62% 35%, 100% 37%, 70% 60%, 80% 97%, 50% 76%, 20% 97%, 30% 60%, 0 37%, 38% 35%)',
};

export const title = css({
  ...displayType,
  color: gold,
  fontSize: '1.5rem',
  fontWeight: 800,
  textTransform: 'uppercase',
  textShadow: `0 0.08em 0 #8a5a00, 0 0.12em 0.3em ${onArt.shade(0.9)}`,
  '::before': star,
  '::after': star,
  '@media': { [media.desktop]: { fontSize: '2rem' } },
});

// A long amount is set smaller, against this box. Browsers without container units keep the first size.
export const counter = css({
  display: 'grid',
  placeItems: 'center',
  inlineSize: 'calc(100% - 1.5rem)',
  blockSize: '2.9rem',
  containerType: 'inline-size',
  fontSize: '1.3rem',
  '@supports': { '(width: 1cqi)': { fontSize: '2.1rem' } },
  '@media': { [media.desktop]: { blockSize: '3.4rem' } },
});

export const signs = css({
  display: 'flex',
  alignItems: 'baseline',
  gap: '0.07em',
  direction: 'ltr',
  fontWeight: 800,
  // Digits carry no marks, so it need not grow with the script.
  lineHeight: '1.4',
});

export const digit = css({
  inlineSize: '0.82em',
  borderRadius: '0.14em',
  background: 'linear-gradient(#2b2838, #14121d 50%, #060509 50%, #1b1926)',
  boxShadow: `inset 0 0 0 1px rgb(255 214 102 / 0.5), 0 0.1em 0.25em ${onArt.shade(0.6)}`,
  textAlign: 'center',
});
export const mark = css({ color: gold, fontSize: '0.8em', whiteSpace: 'pre' });

export const note = css({
  maxInlineSize: 'calc(100% - 1.5rem)',
  paddingInline: '0.7rem',
  borderRadius: '1rem',
  background: onArt.shade(0.7),
  fontSize: '0.75rem',
  textAlign: 'center',
});

export const pause = css({
  position: 'absolute',
  insetBlockStart: '0.75rem',
  insetInlineEnd: '0.25rem',
  display: 'grid',
  placeItems: 'center',
  inlineSize: touch,
  blockSize: touch,
  borderRadius: '50%',
  ':focus-visible': { outlineColor: onArt.text },
});
globalCss(`${pause} > svg`, { inlineSize: '1rem', blockSize: '1rem' });

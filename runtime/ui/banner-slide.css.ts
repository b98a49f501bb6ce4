import { artBox } from './banner-art.css.ts';
import { button } from './button.css.ts';
import { clampLines, css, displayType, fill, globalCss, leading, media, onArt, when } from './css.ts';

const slide = css(artBox, { blockSize: '100%' });

export const slides = { small: slide, large: css(slide, { textShadow: `0 1px 0.5em ${onArt.shade(0.55)}` }) };

const block = css({ ...fill, display: 'flex', flexDirection: 'column', alignItems: 'flex-start' });

// The shades keep the words readable over any image.
const sideShade = (direction: string): string =>
  `linear-gradient(to ${direction}, ${onArt.shade(0.62)}, ${onArt.shade(0.45)} 35%, transparent 68%)`;

export const words = {
  small: css(block, {
    justifyContent: 'flex-end',
    padding: '0.85rem',
    background: `linear-gradient(transparent 45%, ${onArt.shade(0.85)})`,
  }),
  large: css(block, {
    justifyContent: 'center',
    gap: '0.35rem',
    paddingInline: '1rem 41%',
    background: sideShade('right'),
    selectors: { [when.rtl]: { background: sideShade('left') } },
    '@media': { [media.tablet]: { gap: '0.7rem', paddingInline: 'clamp(2rem, 4vw, 3.5rem) 44%' } },
  }),
};

// On a phone the subject would lie under the words, so the picture moves part of it off the edge.
globalCss(`${slides.large} > img[src^="data:"]`, {
  '@media': { [media.phone]: { objectPosition: 'calc(100% + 3.5rem) 50%' } },
});

const title = css({
  ...displayType,
  ...clampLines(2),
  // Stacked marks and Arabic's dots reach beyond the line.
  selectors: { [when.translated]: { marginBlock: '-0.25em', paddingBlock: '0.25em' } },
  flexShrink: 0,
});

export const titles = {
  small: css(title, { fontSize: '1rem' }),
  large: css(title, {
    fontSize: 'clamp(1.25rem, 3.1vw, 2.9rem)',
    lineHeight: 1.18,
    selectors: { [when.translated]: { lineHeight: leading(1.4) } },
    '@media': {
      [media.narrowPhone]: {
        selectors: { [when.translated]: { fontSize: '1.1rem' }, '&:lang(ta)': { fontSize: '0.95rem' } },
      },
    },
  }),
};

export const text = css({
  ...clampLines(3),
  flexShrink: 0,
  fontSize: '0.8rem',
  lineHeight: 1.4,
  '@media': { [media.desktop]: { maxInlineSize: '32rem', fontSize: '1.05rem' } },
});

export const action = css(button.primary, {
  flexShrink: 0,
  marginBlockStart: '0.3rem',
  paddingInline: '1rem',
  fontSize: '0.875rem',
  textShadow: 'none',
  '::after': { ...fill, content: '""' },
  ':focus-visible': { outlineColor: onArt.text },
  '@media': { [media.desktop]: { minBlockSize: '3rem', paddingInline: '1.75rem', fontSize: '1rem' } },
});

export const cover = css({ ...fill, ':focus-visible': { outlineColor: onArt.text, outlineOffset: -4 } });

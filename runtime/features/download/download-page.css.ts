import { artBox } from '../../ui/banner-art.css.ts';
import { stack } from '../../ui/common.css.ts';
import { css, displayType, fill, globalCss, media, onArt, panel, when } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

const shade = (towards: string): string =>
  `linear-gradient(to ${towards}, ${onArt.shade(0.8)} 30%, ${onArt.shade(0)} 90%)`;

export const banner = css(artBox, {
  display: 'grid',
  alignContent: 'center',
  justifyItems: 'start',
  gap: '0.75rem',
  minBlockSize: 'clamp(12.5rem, 18vw, 17rem)',
  padding: 'clamp(1.25rem, 4vw, 3rem)',
  borderRadius: vars.radius.card,
  '::after': { ...fill, content: '""', zIndex: -1, background: shade('right') },
  selectors: { [`${when.rtl}::after`]: { background: shade('left') } },
});

export const title = css({
  ...displayType,
  maxInlineSize: '62%',
  fontSize: 'clamp(1.4rem, 3.2vw, 2.6rem)',
  overflowWrap: 'anywhere',
});
export const lead = css({ maxInlineSize: 'min(28rem, 62%)', fontSize: 'clamp(0.85rem, 1.4vw, 1.05rem)' });
export const installed = css({
  display: 'flex',
  gap: '0.5rem',
  fontWeight: 650,
  ':empty': { position: 'absolute' },
});

export const tutorial = css(stack, { ...panel, padding: 'clamp(1rem, 2.5vw, 2rem)' });
export const head = css({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '2rem',
});
export const words = css({ display: 'grid', justifyItems: 'start', gap: '0.6rem', maxInlineSize: '36rem' });
export const heading = css({ ...displayType, fontSize: '1.3rem' });

// A phone cannot scan its own screen.
export const code = css({
  display: 'none',
  flexShrink: 0,
  alignItems: 'center',
  gap: '1rem',
  color: vars.color.textMuted,
  fontSize: '0.85rem',
  textAlign: 'end',
  '@media': { [media.tablet]: { display: 'flex' } },
});
globalCss(`${code} p`, { maxInlineSize: '7rem' });
globalCss(`${code} img`, { inlineSize: '9rem', blockSize: '9rem' });

export const steps = css({
  margin: 0,
  padding: 0,
  display: 'grid',
  gap: '0.75rem',
  '@media': {
    [media.tablet]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
    '(min-width: 75rem)': { gridTemplateColumns: 'repeat(auto-fit, minmax(11rem, 1fr))' },
  },
});

export const step = css({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignItems: 'center',
  gap: '1rem',
  padding: '1rem',
  borderRadius: vars.radius.card,
  background: vars.color.surfaceRaised,
  '@media': {
    [media.tablet]: {
      gridTemplateColumns: 'minmax(0, 1fr)',
      alignContent: 'start',
      justifyItems: 'center',
      paddingBlock: '1.5rem',
    },
  },
});

export const stepText = css({
  display: 'grid',
  gap: '0.5rem',
  fontSize: '0.9rem',
  '@media': { [media.tablet]: { justifyItems: 'center', textAlign: 'center' } },
});

export const number = css({
  display: 'grid',
  placeItems: 'center',
  inlineSize: '1.75rem',
  blockSize: '1.75rem',
  borderRadius: '50%',
  color: vars.color.onBrand,
  background: vars.color.brand,
  fontWeight: 700,
});

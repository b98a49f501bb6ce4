import { artBox } from '../banner-art.css.ts';
import { css, displayType, media, onArt, panel as panelLook, when } from '../css.ts';
import { vars } from '../theme.css.ts';

export const panel = css({ ...panelLook, overflow: 'hidden' });

const shade = (side: string): string =>
  `linear-gradient(to ${side}, ${onArt.shade(0.78)}, ${onArt.shade(0.6)} 45%, ${onArt.shade(0)} 80%)`;

export const picture = css(artBox);
export const words = css({
  display: 'grid',
  alignContent: 'center',
  justifyItems: 'start',
  gap: '0.35rem',
  minBlockSize: '9.5rem',
  paddingBlock: '1.1rem',
  paddingInline: '1.1rem 46%',
  background: shade('right'),
  overflowWrap: 'anywhere',
  selectors: { [when.rtl]: { background: shade('left') } },
  '@media': { [media.tablet]: { minBlockSize: '12rem', paddingInline: '1.75rem 42%' } },
});
export const label = css({ fontSize: '0.875rem', fontWeight: 650 });
export const title = css({
  ...displayType,
  fontSize: '1.25rem',
  '@media': { [media.tablet]: { fontSize: '2rem' } },
});
export const text = css({ fontSize: '0.875rem' });

export const body = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '1rem',
  padding: '1rem',
  '@media': { [media.tablet]: { padding: '1.25rem 1.75rem' } },
});

export const card = css({
  ...panelLook,
  display: 'grid',
  alignContent: 'start',
  gap: '0.75rem',
  padding: '1rem',
});
export const cards = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(17rem, 100%), 1fr))',
  alignItems: 'start',
  gap: '0.75rem',
  margin: 0,
  padding: 0,
});
export const section = css({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '0.6rem' });
export const heading = css({ margin: 0, fontSize: '1rem', fontWeight: 700, overflowWrap: 'anywhere' });
export const note = css({ color: vars.color.textMuted, fontSize: '0.8125rem' });
export const row = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '0.25rem 1rem',
});
export const meter = css({ display: 'grid', gap: '0.35rem', fontSize: '0.875rem' });
export const figures = css({ fontWeight: 700, fontVariantNumeric: 'tabular-nums' });

import { awaitingArt, css, media, oneLine } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const alone = css({ inlineSize: 'min(32rem, 100% - 2rem)', margin: 'auto' });

export const layout = css({
  flex: 1,
  display: 'grid',
  gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr)',
  minBlockSize: 0,
  '@media': { [media.desktop]: { gridTemplateColumns: '15rem minmax(0, 1fr) 18rem' } },
});

// On a narrow screen the views lie on one another. A hidden game keeps its size, and so carries on undisturbed.
const view = css({
  gridArea: '1 / 1',
  selectors: { '&[data-shown="false"]': { visibility: 'hidden' } },
  '@media': {
    [media.desktop]: { gridArea: 'auto', selectors: { '&[data-shown="false"]': { visibility: 'visible' } } },
  },
});

export const play = css(view, { display: 'flex', flexDirection: 'column' });

export const side = css(view, {
  padding: '0 0.75rem 0.75rem',
  overflowY: 'auto',
  background: vars.color.surface,
  ':focus-visible': { outlineOffset: -2 },
});

export const heading = css({
  padding: '1rem 0.5rem 0.4rem',
  color: vars.color.textMuted,
  fontSize: '0.8rem',
  fontWeight: 650,
});

export const note = css({ padding: '0.75rem 0.5rem', color: vars.color.textMuted });

export const entry = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.65rem',
  inlineSize: '100%',
  minBlockSize: '3.25rem',
  paddingInline: '0.6rem',
  borderRadius: `min(${vars.radius.control}, 0.75rem)`,
  ':hover': { background: vars.color.surfaceRaised },
  selectors: { '&[aria-current]': { color: vars.color.brandText, background: vars.color.brandSoft } },
});

export const thumbnail = css({
  display: 'block',
  flexShrink: 0,
  inlineSize: '2.5rem',
  blockSize: '2.5rem',
  borderRadius: `min(${vars.radius.control}, 0.5rem)`,
  background: awaitingArt,
  objectFit: 'cover',
  objectPosition: '50% 15%',
});

export const words = css({ minInlineSize: 0 });
export const name = css({ ...oneLine, display: 'block', fontSize: '0.875rem', fontWeight: 650 });
export const detail = css({
  display: 'block',
  color: vars.color.textMuted,
  fontSize: '0.75rem',
  fontVariantNumeric: 'tabular-nums',
  whiteSpace: 'nowrap',
});

export const draw = css({ padding: '0.65rem 0.5rem', borderBlockEnd: `1px solid ${vars.color.border}` });
export const drawHead = css({
  display: 'flex',
  alignItems: 'baseline',
  justifyContent: 'space-between',
  gap: '0.5rem',
});
export const balls = css({ display: 'flex', flexWrap: 'wrap', gap: '0.35rem', marginBlockStart: '0.4rem' });

export const ball = css({
  display: 'grid',
  placeItems: 'center',
  minInlineSize: '2rem',
  blockSize: '2rem',
  paddingInline: '0.35rem',
  borderRadius: '1rem',
  color: vars.color.brandText,
  background: vars.color.brandSoft,
  fontSize: '0.85rem',
  fontWeight: 700,
  selectors: { [`${draw}:first-child &`]: { color: vars.color.onBrand, background: vars.color.brand } },
});

export const tabs = css({
  display: 'flex',
  paddingBlockEnd: 'env(safe-area-inset-bottom)',
  background: vars.color.chrome,
  borderBlockStart: `1px solid ${vars.color.border}`,
  '@media': { [media.desktop]: { display: 'none' } },
});

export const tab = css({
  flex: 1,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '0.4rem',
  minBlockSize: '3rem',
  color: vars.color.textMuted,
  fontSize: '0.85rem',
  fontWeight: 600,
  ':focus-visible': { outlineOffset: -3 },
  selectors: {
    '&[aria-pressed="true"]': {
      color: vars.color.brandText,
      boxShadow: `inset 0 2px ${vars.color.brandText}`,
    },
  },
});

export const mission = css({ display: 'grid', gap: '0.3rem', padding: '0.4rem 0.5rem' });
export const leader = css({
  display: 'grid',
  gridTemplateColumns: '1rem minmax(0, 1fr) auto',
  alignItems: 'baseline',
  gap: '0.4rem',
  padding: '0.25rem 0.5rem',
  justifyItems: 'start',
});
export const more = css(entry, {
  minBlockSize: '2.75rem',
  paddingInline: '0.5rem',
  color: vars.color.brandText,
  fontSize: '0.85rem',
  fontWeight: 650,
});

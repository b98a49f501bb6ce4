import { artBox } from '../../ui/banner-art.css.ts';
import { css, displayType, globalCss, media, panel } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const waiting = css({ ...panel, blockSize: '40rem' });
export const note = css({ color: vars.color.textMuted, fontSize: '0.85rem' });
export const blank = css({
  ...panel,
  padding: '4rem 1rem',
  color: vars.color.textMuted,
  textAlign: 'center',
});

export const hero = css(artBox, {
  display: 'grid',
  alignContent: 'center',
  gap: '0.3rem',
  minBlockSize: '8.5rem',
  paddingBlock: '1rem',
  paddingInline: '1rem 42%',
  borderRadius: vars.radius.card,
  overflowWrap: 'anywhere',
  '@media': { [media.tablet]: { minBlockSize: 'clamp(12rem, 20vw, 18rem)', paddingInlineStart: '2.5rem' } },
});
export const tag = css({ fontSize: 'clamp(0.75rem, 1.2vw, 0.95rem)', fontWeight: 650 });
export const heroTitle = css({ ...displayType, fontSize: 'clamp(1.2rem, 3.2vw, 2.6rem)' });
export const heroText = css({ fontSize: 'clamp(0.8rem, 1.3vw, 1.05rem)' });

const spread = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '0.5rem 1rem',
});
export const bar = spread;

export const columns = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '1.25rem',
  '@media': { [media.desktop]: { gridTemplateColumns: 'minmax(0, 1fr) 20rem' } },
});

export const own = css(spread, { ...panel, padding: '0.85rem 1rem', background: vars.color.brandSoft });
export const figure = css({ fontSize: '1.35rem', fontWeight: 750, fontVariantNumeric: 'tabular-nums' });
export const atEnd = css({ textAlign: 'end' });

export const table = css({
  ...panel,
  inlineSize: '100%',
  borderSpacing: 0,
  overflow: 'hidden',
  fontVariantNumeric: 'tabular-nums',
});
globalCss(`${table} :is(th, td)`, { padding: '0.65rem 1rem', textAlign: 'start' });
globalCss(`${table} thead`, { color: vars.color.textMuted, fontSize: '0.8rem' });
globalCss(`${table} tbody :is(th, td)`, {
  borderBlockStart: `1px solid ${vars.color.border}`,
  fontWeight: 650,
});
globalCss(`${table} tr > :first-child`, { inlineSize: '4.5rem' });
globalCss(`${table} tr > :is(th, td):last-child`, { textAlign: 'end', overflowWrap: 'anywhere' });
globalCss(`${table} [data-own]`, { background: vars.color.brandSoft });

export const box = css({ ...panel, display: 'grid', gap: '0.75rem', padding: '1rem' });
export const boxTitle = css({ ...displayType, fontSize: '1.05rem' });
export const prizes = css({ margin: 0, padding: 0, display: 'grid', gap: '0.6rem' });
export const prize = css({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignItems: 'start',
  gap: '0.75rem',
});
export const rank = css({
  minInlineSize: '1.6rem',
  borderRadius: '1rem',
  color: vars.color.brandText,
  background: vars.color.brandSoft,
  fontSize: '0.85rem',
  fontWeight: 700,
  lineHeight: '1.6rem',
  textAlign: 'center',
});
export const rules = css(note, {
  display: 'grid',
  gap: '0.5rem',
  paddingInlineStart: '1.1rem',
  listStyle: 'disc',
});

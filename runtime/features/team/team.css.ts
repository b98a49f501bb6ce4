import { css, media, panel, touch } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const link = css({
  display: 'inline-flex',
  alignItems: 'center',
  minBlockSize: '1.5rem',
  color: vars.color.brandText,
  fontWeight: 600,
  textDecoration: 'underline',
  '@media': { [media.phone]: { minBlockSize: touch } },
});
export const size = css(link, { gap: '0.5rem', minBlockSize: touch, fontSize: '0.875rem' });

export const trail = css({ display: 'flex', flexBasis: '100%', flexWrap: 'wrap', alignItems: 'center' });
export const step = css({
  '::before': { content: '"/"', marginInline: '0.5rem', color: vars.color.textMuted },
});

const tiles = (least: string): string => `repeat(auto-fill, minmax(min(${least}, 100%), 1fr))`;
export const charts = css({
  display: 'grid',
  // Two in a row at most, since there are four.
  gridTemplateColumns: tiles('max(20rem, 40%)'),
  gap: '0.75rem',
});
export const cards = css({
  display: 'grid',
  gridTemplateColumns: tiles('19rem'),
  gap: '0.75rem',
  margin: 0,
  padding: 0,
});

export const card = css({
  ...panel,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: '0.75rem',
  padding: '1rem',
});
export const formCard = css(card, { maxInlineSize: '34rem' });
export const heading = css({ fontSize: '1.05rem', fontWeight: 700, overflowWrap: 'anywhere' });
export const row = css({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '0.5rem' });
export const facts = css({ display: 'flex', flexWrap: 'wrap', gap: '0.25rem 1.25rem', fontSize: '0.875rem' });

export const code = css({ justifySelf: 'center' });
export const addressBox = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.25rem',
  paddingBlock: '0.25rem',
  paddingInline: '0.85rem 0.25rem',
  borderRadius: vars.radius.control,
  background: vars.color.surfaceRaised,
});
export const address = css({
  flex: 1,
  minInlineSize: 0,
  fontSize: '0.8125rem',
  overflowWrap: 'anywhere',
  userSelect: 'all',
});

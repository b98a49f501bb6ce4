import { css, media } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const share = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'center',
  gap: '1rem 1.75rem',
  '@media': { [media.tablet]: { gridTemplateColumns: 'minmax(0, 1fr) auto' } },
});
export const code = css({ justifySelf: 'center' });

export const linkBox = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.25rem',
  paddingBlock: '0.25rem',
  paddingInline: '0.85rem 0.25rem',
  border: `1px dashed ${vars.color.borderStrong}`,
  borderRadius: vars.radius.card,
  background: vars.color.surfaceRaised,
});
export const link = css({
  flex: 1,
  minInlineSize: 0,
  fontSize: '0.875rem',
  fontWeight: 650,
  overflowWrap: 'anywhere',
  userSelect: 'all',
});

export const steps = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(13rem, 100%), 1fr))',
  gap: '0.75rem',
  margin: 0,
  padding: 0,
});
export const step = css({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignItems: 'start',
  gap: '0.75rem',
  padding: '0.85rem',
  borderRadius: vars.radius.card,
  background: vars.color.surfaceRaised,
  fontSize: '0.875rem',
});
export const stepIcon = css({
  inlineSize: '2.25rem',
  blockSize: '2.25rem',
  padding: '0.5rem',
  borderRadius: vars.radius.control,
  color: vars.color.onBrand,
  background: vars.color.brand,
});
export const stepWords = css({ display: 'grid', gap: '0.25rem' });

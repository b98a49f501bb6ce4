import { button } from '../../ui/button.css.ts';
import { css, media, panel } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const level = css({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '0.5rem' });
export const list = css(level, { margin: 0, padding: 0 });

export const below = css({
  paddingInlineStart: '0.5rem',
  borderInlineStart: `2px solid ${vars.color.borderStrong}`,
  // Levels far down stop stepping in, or a phone would have no room left for them.
  selectors: { 'li li li li li &': { padding: 0, border: 0 } },
  '@media': { [media.tablet]: { marginInlineStart: '1rem', paddingInlineStart: '1rem' } },
});

export const card = css({
  ...panel,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '0.25rem 0.75rem',
  padding: '0.6rem 0.85rem',
});
export const about = css({ flex: '1 1 18rem', minInlineSize: 0, overflowWrap: 'anywhere' });
export const name = css({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '0 0.5rem' });
export const facts = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '0 1.25rem',
  marginBlockStart: '0.2rem',
  fontSize: '0.8125rem',
});
export const fact = css({ display: 'flex', flexWrap: 'wrap', gap: '0 0.4rem' });
export const toggle = css(button.secondary, { fontSize: '0.875rem' });
export const reports = css({ display: 'flex', margin: 0, marginInlineStart: 'auto', padding: 0, border: 0 });

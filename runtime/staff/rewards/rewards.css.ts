import { css } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const group = css({
  display: 'grid',
  gap: '1rem',
  minInlineSize: 0,
  margin: 0,
  padding: '0.9rem',
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.card,
});
export const legend = css({ paddingInline: '0.3rem', fontSize: '0.875rem', fontWeight: 650 });
export const weights = css(group, {
  gridTemplateColumns: 'repeat(auto-fill, minmax(6.5rem, 1fr))',
  alignItems: 'start',
  gap: '0.75rem',
});

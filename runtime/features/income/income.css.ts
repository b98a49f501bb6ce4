import { css, panel } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const card = css({
  ...panel,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '0.75rem',
  padding: '1.1rem',
});
export const words = css({ flex: '1 1 16rem', minInlineSize: 0 });
export const note = css({ color: vars.color.textMuted, fontSize: '0.875rem' });
export const balance = css({ fontSize: '1.75rem', fontWeight: 700, overflowWrap: 'anywhere' });
export const heading = css({ fontSize: '1.0625rem', fontWeight: 700 });
export const outcome = css({ display: 'block', color: vars.color.success });

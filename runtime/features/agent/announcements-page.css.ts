import { css, media, panel } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';
import { stack } from '../../ui/common.css.ts';

export const list = css(stack, { maxInlineSize: '52rem', gap: '0.75rem' });
export const notice = css(stack, {
  ...panel,
  gap: '0.6rem',
  padding: '1rem',
  '@media': { [media.tablet]: { padding: '1.25rem 1.5rem' } },
});
export const title = css({ fontSize: '1.05rem', fontWeight: 700, overflowWrap: 'anywhere' });
export const date = css({ color: vars.color.textMuted, fontSize: '0.8rem' });

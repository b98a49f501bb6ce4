import { namesFontFamily } from '../../../schemas/brand/tokens.ts';
import { css, globalCss, touch } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';
import { collapsed } from './side-menu.css.ts';

export const box = css({ position: 'relative', display: 'flex', alignItems: 'center' });

export const select = css({
  inlineSize: '100%',
  blockSize: touch,
  paddingInline: '2.6rem 2.25rem',
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.control,
  background: vars.color.surface,
  fontWeight: 600,
  textOverflow: 'ellipsis',
  // Measuring the other names would fetch the fonts of their letters.
  contain: 'size',
  appearance: 'none',
  cursor: 'pointer',
  selectors: { [collapsed]: { paddingInline: `${touch} 0` } },
});

globalCss(`${select} option`, { fontFamily: `system-ui, '${namesFontFamily}', ${vars.font.body}` });

const icon = css({ position: 'absolute', color: vars.color.textMuted, pointerEvents: 'none' });

export const globe = css(icon, { insetInlineStart: '0.75rem' });
export const chevron = css(icon, {
  insetInlineEnd: '0.65rem',
  inlineSize: '1rem',
  selectors: { [collapsed]: { display: 'none' } },
});
export const failure = css({
  marginBlockStart: '0.25rem',
  color: vars.color.danger,
  fontSize: '0.75rem',
  lineHeight: 1.2,
});

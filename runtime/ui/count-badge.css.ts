import { css } from './css.ts';
import { vars } from './theme.css.ts';

export const badge = css({
  display: 'block',
  flexShrink: 0,
  minInlineSize: '1.2rem',
  marginInlineStart: 'auto',
  paddingInline: '0.3rem',
  borderRadius: '1rem',
  color: vars.color.onAccent,
  background: vars.color.accent,
  fontSize: '0.7rem',
  fontWeight: 700,
  lineHeight: '1.2rem',
  textAlign: 'center',
});

import { css, touch } from '../css.ts';
import { vars } from '../theme.css.ts';

export const openBets = css({
  minBlockSize: touch,
  color: vars.color.brandText,
  fontSize: '0.875rem',
  fontWeight: 600,
  textDecoration: 'underline',
});

import { css, globalCss } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const codes = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: '0.5rem',
  inlineSize: '100%',
  paddingBlock: '0.5rem',
});

export const code = css({
  display: 'grid',
  gap: '0.25rem',
  color: vars.color.textMuted,
  fontSize: '0.8rem',
  fontWeight: 600,
  textAlign: 'center',
});
globalCss(`${code} img`, { inlineSize: '100%', blockSize: 'auto', aspectRatio: '1' });

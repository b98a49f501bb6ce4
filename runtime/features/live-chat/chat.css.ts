import { css, displayType, touch } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const centre = css({
  flex: 1,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 20rem)',
  placeContent: 'center',
  gap: '0.75rem',
  padding: '1.25rem',
  textAlign: 'center',
  overflowWrap: 'anywhere',
});
export const art = css({ inlineSize: '10rem', marginInline: 'auto' });
export const heading = css({ ...displayType, fontSize: '1.25rem' });
export const frame = css({ flex: 1, inlineSize: '100%', border: 0, background: '#fff' });
export const aside = css({ color: vars.color.textMuted, fontSize: '0.8125rem', textAlign: 'center' });
export const noteText = css({ flex: '1 1 9rem' });
export const noteAction = css({
  display: 'inline-flex',
  alignItems: 'center',
  minBlockSize: touch,
  color: vars.color.brandText,
  fontWeight: 650,
  textDecoration: 'underline',
});

import { stack } from '../../ui/common.css.ts';
import { css, displayType, panel } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const heading = css({ ...displayType, fontSize: '1.1rem' });
export const notes = css(stack, { ...panel, gap: '0.6rem', padding: '1rem' });

export const channels = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 14rem), 1fr))',
  gap: '0.75rem',
});

export const channel = css({
  ...panel,
  display: 'flex',
  alignItems: 'center',
  gap: '0.8rem',
  inlineSize: '100%',
  padding: '0.75rem',
  fontWeight: 650,
  textAlign: 'start',
  ':hover': { background: vars.color.brandSoft },
});

export const icon = css({
  inlineSize: '2.5rem',
  blockSize: '2.5rem',
  padding: '0.6rem',
  borderRadius: vars.radius.control,
  color: vars.color.onBrand,
  background: vars.color.brand,
});

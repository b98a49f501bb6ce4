import { css } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const named = css({ display: 'flex', alignItems: 'center', gap: '0.75rem' });
const frame = css({ flex: 'none', overflow: 'hidden', borderRadius: vars.radius.control });
export const thumbnail = css(frame, { inlineSize: '3.25rem' });
export const preview = css(frame, { inlineSize: '8rem' });
export const pictureRow = css({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  alignItems: 'center',
  gap: '1rem',
});

export const exchangeRow = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) minmax(0, 1fr) auto',
  alignItems: 'start',
  gap: '0.75rem',
});
export const remove = css({ marginBlockStart: '1.7rem' });

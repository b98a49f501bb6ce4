import { css } from '../../ui/css.ts';

export const level = css({ display: 'inline-flex', alignItems: 'center', gap: '0.5rem', fontWeight: 600 });
export const badge = css({ flex: 'none', inlineSize: '2.25rem', blockSize: '2.1rem' });
export const badgeChoice = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'end',
  gap: '1rem',
});
export const preview = css({ inlineSize: '4.5rem', blockSize: '4.2rem' });
export const rates = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(8rem, 1fr))',
  alignItems: 'start',
  gap: '0.75rem',
});

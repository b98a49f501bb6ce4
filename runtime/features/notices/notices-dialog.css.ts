import { css } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const list = css({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '0.6rem' });
export const notice = css({ borderRadius: vars.radius.card, background: vars.color.surfaceRaised });

export const summary = css({
  display: 'flex',
  alignItems: 'center',
  gap: '1rem',
  inlineSize: '100%',
  padding: '0.85rem 1rem',
  borderRadius: vars.radius.card,
  fontSize: '0.95rem',
  fontWeight: 650,
});

export const words = css({ flex: 1, minInlineSize: 0 });
export const date = css({
  display: 'block',
  color: vars.color.textMuted,
  fontSize: '0.75rem',
  fontWeight: 400,
});

export const chevron = css({
  color: vars.color.textMuted,
  transition: 'transform 200ms',
  selectors: { '[aria-expanded="true"] > &': { transform: 'rotate(180deg)' } },
});

export const body = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '1rem',
  padding: '0 1rem 1rem',
});

import { stack } from '../../ui/common.css.ts';
import { css, displayType } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const intro = css({
  display: 'flex',
  alignItems: 'center',
  gap: '1rem',
  padding: '0.9rem 1rem',
  borderRadius: vars.radius.card,
  background: vars.color.surfaceRaised,
});
export const art = css({ flexShrink: 0, inlineSize: '5.5rem' });
export const heading = css({ ...displayType, fontSize: '1.05rem' });
export const small = css({ color: vars.color.textMuted, fontSize: '0.8125rem' });
export const count = css(small, { marginBlockStart: '0.3rem', textAlign: 'end' });
export const sent = css({ color: vars.color.success, fontWeight: 600, ':empty': { position: 'absolute' } });

export const list = css(stack, { selectors: { 'ul&': { gap: '0.6rem' } } });
export const request = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '0.5rem',
  padding: '0.85rem 1rem',
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.card,
  selectors: { '&[aria-current="true"]': { borderColor: vars.color.brandText } },
});
export const head = css({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '0.2rem 0.7rem' });
export const type = css({ margin: 0, fontSize: '0.95rem', fontWeight: 650 });
export const time = css(small, { marginInlineEnd: 'auto' });
export const text = css({ fontSize: '0.9rem', whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' });
export const reply = css({
  padding: '0.6rem 0.85rem',
  borderInlineStart: `3px solid ${vars.color.brandText}`,
  borderRadius: `min(${vars.radius.control}, 0.5rem)`,
  background: vars.color.brandSoft,
});

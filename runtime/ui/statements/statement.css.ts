import { button } from '../button.css.ts';
import { css, media } from '../css.ts';
import { vars } from '../theme.css.ts';

export const note = css({ color: vars.color.textMuted, fontSize: '0.875rem' });
export const facts = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 9rem), 1fr))',
  gap: '0.75rem 1.25rem',
  fontSize: '0.875rem',
});

export const sum = css({
  padding: '0.5rem 1rem',
  borderRadius: vars.radius.card,
  background: vars.color.surfaceRaised,
  fontVariantNumeric: 'tabular-nums',
});
export const line = css({
  display: 'flex',
  justifyContent: 'space-between',
  gap: '1rem',
  paddingBlock: '0.4rem',
  selectors: {
    '&[data-sign="="]': { borderBlockStart: `1px solid ${vars.color.borderStrong}`, fontWeight: 700 },
    '&:last-child': { fontSize: '1.125rem' },
  },
});
export const name = css({ display: 'flex' });
export const sign = css({ flexShrink: 0, inlineSize: '1.25rem', color: vars.color.textMuted });
export const figure = css({ whiteSpace: 'nowrap' });

export const opener = css(button.secondary, {
  fontSize: '0.875rem',
  whiteSpace: 'nowrap',
  '@media': { [media.desktop]: { minBlockSize: '2.125rem' } },
});

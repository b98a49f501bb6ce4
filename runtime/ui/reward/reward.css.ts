import { css } from '../css.ts';
import { vars } from '../theme.css.ts';

export const line = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.5rem',
  fontWeight: 700,
  overflowWrap: 'anywhere',
});
export const icon = css({ flex: 'none', color: vars.color.brandText });

export const summary = css({
  paddingBlock: '0.35rem',
  color: vars.color.textMuted,
  fontSize: '0.8125rem',
  cursor: 'pointer',
});

export const terms = css({
  display: 'grid',
  gap: '0.25rem',
  paddingInlineStart: '1.1rem',
  listStyle: 'disc',
  color: vars.color.textMuted,
  fontSize: '0.8125rem',
});

const filled = { borderRadius: '1rem', background: vars.color.brandText };

export const progress = css({
  display: 'block',
  appearance: 'none',
  inlineSize: '100%',
  blockSize: '0.6rem',
  border: 0,
  borderRadius: '1rem',
  overflow: 'hidden',
  background: vars.color.border,
  selectors: {
    '&::-webkit-progress-bar': { background: 'none' },
    '&::-webkit-progress-value': filled,
    '&::-moz-progress-bar': filled,
  },
});

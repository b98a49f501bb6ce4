import { css } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

/** Empty, it stays in the page for screen readers, and takes no gap. */
export const live = css({ ':empty': { position: 'absolute' } });

export const standing = css({
  display: 'flex',
  gap: '0.8rem',
  padding: '0.9rem 1rem',
  borderRadius: `min(${vars.radius.card}, 1rem)`,
  background: vars.color.surfaceRaised,
});

const mark = css({ flexShrink: 0, marginBlockStart: '0.15rem' });
export const icon = {
  waiting: css(mark, { color: vars.color.brandText }),
  rejected: css(mark, { color: vars.color.danger }),
};

export const words = css({ minInlineSize: 0, display: 'grid', gap: '0.2rem' });
export const title = css({ fontWeight: 700 });
export const sent = css({ display: 'grid', gap: '0.7rem' });
export const label = css({ color: vars.color.textMuted, fontSize: '0.85rem' });
export const written = css({ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' });

import { button } from '../../ui/button.css.ts';
import { css, displayType, media, onArt, panel } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const draw = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignItems: 'start',
  gap: '1rem',
  '@media': { [media.desktop]: { gridTemplateColumns: 'minmax(0, 5fr) minmax(0, 4fr)' } },
});

export const stage = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  justifyItems: 'center',
  gap: '0.6rem',
  padding: '1rem',
  borderRadius: vars.radius.card,
  overflow: 'hidden',
  textAlign: 'center',
  userSelect: 'none',
  color: onArt.text,
  background: [
    'repeating-conic-gradient(at 50% 36%, rgb(255 255 255 / 0.05) 0 10deg, transparent 0 20deg)',
    `radial-gradient(circle at 50% 36%, ${onArt.shade(0.1)}, ${onArt.shade(0.88)} 58%)`,
    vars.color.brand,
  ].join(),
});
export const scene = css({ inlineSize: 'min(100%, 21rem)', aspectRatio: '16 / 15' });
export const verdict = css({
  ...displayType,
  minBlockSize: '1.25em',
  fontSize: '1.2rem',
  overflowWrap: 'anywhere',
});

export const odds = css({ ...panel, display: 'grid', gap: '0.5rem', padding: '1rem' });
export const heading = css({ ...displayType, fontSize: '1.05rem' });
export const prize = css({
  display: 'flex',
  justifyContent: 'space-between',
  gap: '1rem',
  paddingBlock: '0.5rem',
  borderBlockEnd: `1px solid ${vars.color.border}`,
});
export const chance = css({ fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' });
export const note = css({ color: vars.color.textMuted, fontSize: '0.8125rem' });

/** It looks disabled, and keeps the focus. */
export const resting = css(button.primary, { opacity: 0.4, cursor: 'default' });

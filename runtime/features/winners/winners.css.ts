import { type CSSProperties, type StyleRule, keyframes } from '@vanilla-extract/css';
import { board } from '../../ui/board.css.ts';
import { awaitingArt, css, displayType, fill, leading, media, oneLine, touch, when } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

const speedMs = 1000;
/** Room for the prize beside the names. */
const wide = '(min-width: 85rem)';

export const panel = css(board, {
  display: 'flex',
  flexDirection: 'column',
  paddingBlock: '0.4rem 0.45rem',
  boxShadow: `inset 0 0 0 1px ${vars.color.border}`,
});

export const head = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.3rem',
  blockSize: touch,
  paddingInline: '0.75rem 0.4rem',
});
export const titles = css({ flex: 1, minInlineSize: 0 });
const whenTight = (rule: CSSProperties): StyleRule => ({
  '@media': { [media.narrowPhone]: { selectors: { [when.translated]: rule } } },
});

export const title = css({
  ...displayType,
  ...oneLine,
  fontSize: '1.05rem',
  lineHeight: 1.45,
  ...whenTight({ fontSize: '0.9rem' }),
});
// The board's height is fixed, so its title cannot wrap. The link gives way, as an arrow.
export const seeAllText = css(whenTight({ display: 'none' }));
export const seeAllArrow = css({
  display: 'none',
  ...whenTight({ display: 'block', marginInline: '0.25rem' }),
});
export const note = css({ ...oneLine, color: vars.color.textMuted, fontSize: '0.72rem', lineHeight: 1.4 });

export const stage = css({
  position: 'relative',
  flex: 1,
  overflow: 'hidden',
  vars: { '--ahead': '100%' },
  selectors: { [when.rtl]: { vars: { '--ahead': '-100%' } } },
});

const arrive = keyframes({ from: { transform: 'translateX(var(--ahead))' } });
const leave = keyframes({
  from: { visibility: 'visible' },
  to: { visibility: 'visible', transform: 'translateX(calc(-1 * var(--ahead)))' },
});

export const slide = css({
  ...fill,
  display: 'grid',
  gridTemplate: 'repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr))',
  gap: '0.4rem',
  padding: '0.3rem 0.6rem',
  selectors: {
    '&[inert]': { visibility: 'hidden' },
    '&[data-motion="in"]': { animation: `${arrive} ${speedMs}ms ease-in-out` },
    '&[data-motion="out"]': { animation: `${leave} ${speedMs}ms ease-in-out` },
  },
  '@media': { [media.tablet]: { columnGap: '0.6rem', paddingInline: '0.75rem' } },
});

const corner = `min(${vars.radius.control}, 0.6rem)`;

export const picture = css({
  display: 'block',
  flexShrink: 0,
  gridRow: '1 / -1',
  inlineSize: '2.5rem',
  blockSize: '3.1rem',
  borderRadius: `calc(${corner} * 0.7)`,
  background: awaitingArt,
  objectFit: 'cover',
  '@media': { [media.tablet]: { inlineSize: '3.1rem' } },
});

export const card = css({
  display: 'grid',
  gridTemplate: 'repeat(3, auto) / auto minmax(0, 1fr)',
  alignContent: 'center',
  alignItems: 'center',
  columnGap: '0.45rem',
  blockSize: '100%',
  paddingInline: '0.35rem',
  borderRadius: corner,
  background: vars.color.surfaceRaised,
  fontSize: '0.72rem',
  lineHeight: 1.4,
  '@media': {
    [media.tablet]: { columnGap: '0.7rem', fontSize: '0.78rem', lineHeight: leading(1.3) },
    [wide]: { gridTemplate: 'repeat(2, auto) / auto minmax(0, 1fr) auto', paddingInlineEnd: '0.8rem' },
    [media.hover]: { selectors: { 'a&:hover': { background: vars.color.brandSoft } } },
  },
});

export const game = css({ ...oneLine, fontWeight: 650 });
export const player = css({ ...oneLine, color: vars.color.textMuted });
export const prize = css({
  ...oneLine,
  color: vars.color.success,
  fontSize: '1.15em',
  fontWeight: 750,
  fontVariantNumeric: 'tabular-nums',
  '@media': { [wide]: { gridArea: '1 / 3 / 3', fontSize: '0.95rem' } },
});

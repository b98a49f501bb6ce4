// One menu in three shapes: a column beside the page, and on a phone a hub of tiles or a strip over the page.
import { button } from '../../ui/button.css.ts';
import { css, hiddenFromSight, media, oneLine, touch } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

const line = `1px solid ${vars.color.border}`;
const inHub = '[data-hub="true"] &';
const inStrip = '[data-hub="false"] &';

export const menu = css({
  position: 'relative',
  display: 'flex',
  flexDirection: 'column',
  gap: '0.7rem',
  padding: '0.75rem',
  overflow: 'auto',
  overscrollBehavior: 'contain',
  scrollbarWidth: 'thin',
  '@media': {
    [media.phone]: {
      selectors: {
        '&[data-hub="true"]': { gap: '1.1rem', padding: '1rem' },
        '&[data-hub="false"]': {
          flexShrink: 0,
          flexDirection: 'row',
          gap: 0,
          padding: 0,
          borderBlockEnd: line,
        },
      },
    },
    [media.tablet]: { flexShrink: 0, inlineSize: '15rem', borderInlineEnd: line },
  },
});

export const card = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.7rem',
  padding: '0.7rem',
  borderRadius: vars.radius.card,
  background: `linear-gradient(135deg, ${vars.color.brandSoft}, ${vars.color.surfaceRaised})`,
  '@media': { [media.phone]: { padding: '1rem', selectors: { [inStrip]: { display: 'none' } } } },
});

export const who = css({ minInlineSize: 0, lineHeight: 1.35 });
export const name = css({
  ...oneLine,
  display: 'block',
  color: vars.color.textMuted,
  fontSize: '0.85rem',
  fontWeight: 600,
});
export const balanceLabel = css(hiddenFromSight);
export const balance = css({
  fontWeight: 750,
  fontVariantNumeric: 'tabular-nums',
  overflowWrap: 'anywhere',
  '@media': { [media.phone]: { fontSize: '1.3rem' } },
});

export const toHub = css(button.secondary, {
  display: 'none',
  flexShrink: 0,
  marginBlock: '0.5rem',
  marginInline: '0.75rem 0.25rem',
  paddingInline: 0,
  '@media': { [media.phone]: { selectors: { [inStrip]: { display: 'inline-flex' } } } },
});

export const group = css({
  flexShrink: 0,
  '@media': {
    [media.phone]: {
      selectors: {
        // Only the tabs scroll, so none passes under the button beside them.
        [inStrip]: { flex: 1, padding: '0.5rem', overflowX: 'auto', scrollbarWidth: 'none' },
        [`${inStrip}[data-current="false"]`]: { display: 'none' },
      },
    },
  },
});

export const heading = css({
  paddingBlockEnd: '0.2rem',
  paddingInline: '0.7rem',
  color: vars.color.textMuted,
  fontSize: '0.75rem',
  fontWeight: 600,
  '@media': {
    [media.phone]: {
      selectors: {
        [inHub]: { padding: '0 0 0.4rem', fontSize: '0.85rem' },
        [inStrip]: { display: 'none' },
      },
    },
  },
});

export const list = css({
  '@media': {
    [media.phone]: {
      selectors: {
        [inHub]: { display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: '0.5rem' },
        [inStrip]: { display: 'flex', gap: '0.15rem', inlineSize: 'max-content', whiteSpace: 'nowrap' },
      },
    },
  },
});

const chosen = { color: vars.color.brandText, background: vars.color.brandSoft };

export const link = css({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: '0.6rem',
  blockSize: '100%',
  minBlockSize: touch,
  paddingInline: '0.7rem',
  borderRadius: vars.radius.control,
  fontSize: '0.875rem',
  fontWeight: 600,
  lineHeight: 1.25,
  selectors: { '&[aria-current]': chosen },
  '@media': {
    [media.hover]: { ':hover': { background: vars.color.surfaceRaised } },
    [media.phone]: {
      selectors: {
        [inHub]: {
          minBlockSize: '3.25rem',
          borderRadius: `min(${vars.radius.card}, 1rem)`,
          background: vars.color.surfaceRaised,
        },
      },
    },
    [media.tablet]: { selectors: { '&[data-shown="true"]': chosen } },
    [`${media.tablet} and ${media.hover}`]: { minBlockSize: '2.1rem' },
  },
});

export const icon = css({
  inlineSize: '1.15rem',
  blockSize: '1.15rem',
  color: vars.color.brandText,
  '@media': { [media.phone]: { selectors: { [inStrip]: { display: 'none' } } } },
});
export const label = css({ flex: 1, minInlineSize: 0, overflowWrap: 'break-word' });
export const outside = css({ inlineSize: '0.9rem', blockSize: '0.9rem', color: vars.color.textMuted });

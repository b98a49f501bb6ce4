import { artBox } from '../../ui/banner-art.css.ts';
import { css, displayType, media, onArt, when } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

const shade = (towards: string): string =>
  `linear-gradient(to ${towards}, ${onArt.shade(0.7)} 20%, ${onArt.shade(0)} 90%)`;

export const banner = css(artBox, { borderRadius: vars.radius.card });
export const onBanner = css({
  display: 'grid',
  justifyItems: 'start',
  alignContent: 'center',
  gap: '0.3rem',
  minBlockSize: '11.5rem',
  padding: '1.1rem',
  background: shade('right'),
  selectors: { [when.rtl]: { background: shade('left') } },
  '@media': { [media.desktop]: { minBlockSize: '13rem', paddingInline: '2rem' } },
});
export const caption = css({ fontSize: '0.875rem', fontWeight: 600 });
export const claimable = css({
  ...displayType,
  marginBlockEnd: '0.4rem',
  fontSize: 'clamp(2rem, 9vw, 2.75rem)',
  overflowWrap: 'anywhere',
});
export const claim = css({
  selectors: { '&[aria-disabled="true"]': { filter: 'grayscale(1)', cursor: 'default' } },
});

export const note = css({ color: vars.color.textMuted, fontSize: '0.8125rem' });
export const section = css({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '0.6rem' });

export const categories = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(16rem, 100%), 1fr))',
  gap: '0.6rem',
});
export const category = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.75rem',
  padding: '0.75rem',
  borderRadius: vars.radius.card,
  background: vars.color.surfaceRaised,
});
export const icon = css({
  flexShrink: 0,
  inlineSize: '2.75rem',
  blockSize: '2.75rem',
  padding: '0.6rem',
  borderRadius: vars.radius.control,
  color: vars.color.onBrand,
  background: vars.color.brand,
});
export const words = css({ flex: 1, minInlineSize: 0, fontVariantNumeric: 'tabular-nums' });
export const pair = css({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  columnGap: '0.75rem',
});
export const strong = css(pair, { fontWeight: 700 });

export const frame = css({
  overflowX: 'auto',
  border: `1px solid ${vars.color.border}`,
  borderRadius: `min(${vars.radius.card}, 1rem)`,
});
export const table = css({
  inlineSize: '100%',
  borderCollapse: 'collapse',
  fontSize: '0.875rem',
  whiteSpace: 'nowrap',
});
export const cell = css({
  padding: '0.6rem 0.85rem',
  textAlign: 'end',
  fontVariantNumeric: 'tabular-nums',
  selectors: {
    'tbody &': { borderBlockStart: `1px solid ${vars.color.border}` },
    '&[aria-current]': { color: vars.color.brandText, background: vars.color.brandSoft, fontWeight: 700 },
    '&:first-child': {
      position: 'sticky',
      insetInlineStart: 0,
      textAlign: 'start',
      fontWeight: 600,
      background: vars.color.surface,
    },
  },
});

export const rules = css(note, {
  display: 'grid',
  gap: '0.3rem',
  paddingInlineStart: '1.1rem',
  listStyle: 'disc',
});

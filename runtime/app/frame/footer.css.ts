import { css, displayType, globalCss, media, touch } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';
import { contained } from './frame.css.ts';

const rule = `1px solid ${vars.color.border}`;

export const footer = css({ background: vars.color.chrome, borderBlockStart: rule, fontSize: '0.875rem' });
export const content = css(contained, {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '1.75rem',
  paddingBlock: '2.5rem 2rem',
});

export const columns = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: '1.75rem 1.5rem',
  '@media': {
    [media.desktop]: {
      gridTemplateColumns: 'minmax(0, 2.2fr) minmax(0, 2fr)',
      gridAutoColumns: 'minmax(0, 1.15fr)',
      gridAutoFlow: 'column',
      gap: '2.5rem',
    },
  },
});

const wholeRow = css({ gridColumn: '1 / -1', '@media': { [media.desktop]: { gridColumn: 'auto' } } });

export const about = css(wholeRow, { display: 'flex', flexDirection: 'column', gap: '0.75rem' });
globalCss(`${about} p`, { maxInlineSize: '26rem', color: vars.color.textMuted, lineHeight: 1.65 });

export const products = css(wholeRow, {});
globalCss(`${products} ul`, {
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  columnGap: '1.5rem',
});

export const twoColumns = css(products, { '@media': { [media.desktop]: { gridColumn: 'span 2' } } });

export const heading = css({ ...displayType, marginBlock: '0.6rem 0.5rem', fontSize: '0.95rem' });

export const link = css({
  display: 'flex',
  alignItems: 'center',
  inlineSize: '100%',
  minBlockSize: touch,
  color: vars.color.textMuted,
  ':hover': { color: vars.color.text },
  '@media': { [media.desktop]: { minBlockSize: '2rem' } },
});

export const vendors = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(2, minmax(0, 1fr))',
  gap: '0.8rem 1rem',
  paddingBlockStart: '1.75rem',
  borderBlockStart: rule,
  '@media': {
    [media.tablet]: { gridTemplateColumns: 'repeat(3, minmax(0, 1fr))' },
    [media.desktop]: { gridTemplateColumns: 'repeat(6, minmax(0, 1fr))' },
  },
});

export const vendor = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.55rem',
  color: vars.color.textMuted,
  fontSize: '0.8rem',
  fontWeight: 600,
  lineHeight: 1.2,
  overflowWrap: 'anywhere',
});

export const legal = css({
  display: 'flex',
  alignItems: 'flex-start',
  gap: '1rem',
  paddingBlockStart: '1.75rem',
  borderBlockStart: rule,
  color: vars.color.textMuted,
  fontSize: '0.8rem',
  lineHeight: 1.7,
  overflowWrap: 'anywhere',
});

export const age = css({
  display: 'grid',
  placeItems: 'center',
  flexShrink: 0,
  inlineSize: touch,
  blockSize: touch,
  border: `2px solid ${vars.color.danger}`,
  borderRadius: '50%',
  color: vars.color.text,
  fontWeight: 700,
});

export const licenceLink = css({ color: vars.color.brandText, textDecoration: 'underline' });

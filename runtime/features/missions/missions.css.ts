import { artBox } from '../../ui/banner-art.css.ts';
import { css, displayType, globalCss, media, panel, touch } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const hero = css(artBox, {
  display: 'grid',
  alignContent: 'center',
  gap: '0.3rem',
  minBlockSize: '8rem',
  paddingBlock: '1rem',
  paddingInline: '1rem 40%',
  borderRadius: vars.radius.card,
  '@media': { [media.tablet]: { minBlockSize: '11rem', paddingInlineStart: '1.75rem' } },
});
export const heroTitle = css({ ...displayType, fontSize: 'clamp(1.1rem, 2.4vw, 1.75rem)' });
export const heroText = css({ fontSize: '0.8125rem' });

export const waiting = css({ ...panel, blockSize: '13rem' });

export const group = css({ display: 'grid', gap: '0.6rem' });
export const groupTitle = css({ ...displayType, fontSize: '1.05rem' });
export const cards = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(19rem, 100%), 1fr))',
  gap: '0.75rem',
});

export const card = css({
  ...panel,
  display: 'grid',
  gridTemplate: '1fr auto auto / 4.75rem minmax(0, 1fr)',
  gap: '0.75rem',
  padding: '0.85rem',
  boxShadow: `0 0.15rem 0.6rem -0.3rem ${vars.color.shadow}`,
  selectors: {
    '&[data-status="complete"]': { borderColor: vars.color.accent, background: vars.color.brandSoft },
  },
});
export const picture = css(artBox, { blockSize: '4.75rem', borderRadius: `min(${vars.radius.card}, 1rem)` });
// The middle of a banner's subject, in a square.
globalCss(`${picture} > img[src^="data:"]`, { objectPosition: '97% 50%' });

export const words = css({ display: 'grid', alignContent: 'start', gap: '0.1rem', overflowWrap: 'anywhere' });
export const title = css({ margin: 0, fontSize: '1rem', fontWeight: 700 });
export const task = css({ fontSize: '0.875rem' });
export const note = css({ color: vars.color.textMuted, fontSize: '0.8125rem' });

const wide = css({ gridColumn: '1 / -1' });
export const failure = wide;
export const meter = css(wide, { display: 'grid', gap: '0.3rem' });
export const figures = css(note, {
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  columnGap: '0.75rem',
  fontVariantNumeric: 'tabular-nums',
});
export const prize = css(wide, {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'center',
  gap: '0.75rem',
  minBlockSize: touch,
});
export const claimed = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.35rem',
  color: vars.color.success,
  fontWeight: 650,
  ':empty': { position: 'absolute' },
});

export const foot = css({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '0.75rem' });
export const footNote = css(note, { flex: '1 1 18rem' });

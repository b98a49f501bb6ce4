import { artBox } from '../../ui/banner-art.css.ts';
import { button } from '../../ui/button.css.ts';
import { stack } from '../../ui/common.css.ts';
import { css, displayType, media, onArt, panel, when } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const page = css(stack, { '@media': { [media.tablet]: { gap: '2rem' } } });

export const hero = css(artBox, { borderRadius: vars.radius.card });

const shade = (angle: string): string =>
  `linear-gradient(${angle}, ${onArt.shade(0.88)}, ${onArt.shade(0.7)} 45%, ${onArt.shade(0)} 72%)`;

export const words = css({
  position: 'relative',
  display: 'grid',
  alignContent: 'end',
  gap: '0.75rem',
  minBlockSize: '24rem',
  padding: '1.25rem',
  background: `linear-gradient(0deg, ${onArt.shade(0.92)}, ${onArt.shade(0.78)} 55%, ${onArt.shade(0)})`,
  '@media': {
    [media.tablet]: {
      alignContent: 'center',
      minBlockSize: '21rem',
      padding: '2rem 3rem',
      paddingInlineEnd: '45%',
      background: shade('90deg'),
      selectors: { [when.rtl]: { background: shade('270deg') } },
    },
  },
});

export const title = css({
  ...displayType,
  fontSize: '1.7rem',
  overflowWrap: 'break-word',
  '@media': { [media.desktop]: { fontSize: '2.5rem' } },
});
export const lead = css({ '@media': { [media.desktop]: { fontSize: '1.1rem' } } });
export const actions = css({ display: 'flex', flexWrap: 'wrap', gap: '0.6rem', marginBlockStart: '0.4rem' });
export const onArtButton = css(button.secondary, { color: vars.color.text });

export const heading = css({ ...displayType, marginBlockEnd: '0.9rem', fontSize: '1.3rem' });

export const steps = css({
  display: 'grid',
  gap: '0.75rem',
  padding: 0,
  '@media': {
    [media.tablet]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
    [media.desktop]: { gridTemplateColumns: 'repeat(auto-fit, minmax(10rem, 1fr))' },
  },
});

export const step = css({
  ...panel,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignContent: 'start',
  gap: '0.35rem',
  padding: '1.1rem',
});
export const stepIcon = css({
  inlineSize: '2.75rem',
  blockSize: '2.75rem',
  marginBlockEnd: '0.35rem',
  padding: '0.65rem',
  borderRadius: vars.radius.control,
  color: vars.color.brandText,
  background: vars.color.brandSoft,
});
export const number = css({ ...displayType, color: vars.color.textMuted, fontSize: '1.3rem' });
export const stepTitle = css({ gridColumn: '1 / -1', fontSize: '1.05rem', fontWeight: 700 });
export const stepText = css({ gridColumn: '1 / -1', color: vars.color.textMuted, fontSize: '0.9rem' });

export const columns = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '0.75rem',
  '@media': { [media.desktop]: { gridAutoFlow: 'column', gridAutoColumns: 'minmax(0, 1fr)' } },
});

export const card = css(stack, {
  ...panel,
  gap: '1rem',
  padding: '1.1rem',
  scrollMarginBlock: '7rem',
  ':focus-visible': { outline: 0 },
  '@media': { [media.tablet]: { padding: '1.5rem' } },
});
export const cardTitle = css({ ...displayType, fontSize: '1.3rem' });

export const rules = css({ display: 'grid', gap: '0.8rem' });
export const rule = css({ display: 'flex', gap: '0.7rem' });
export const ruleIcon = css({ flexShrink: 0, marginBlockStart: '0.15rem', color: vars.color.brandText });

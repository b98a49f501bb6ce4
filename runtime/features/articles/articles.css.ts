import { artBox } from '../../ui/banner-art.css.ts';
import { button } from '../../ui/button.css.ts';
import { placeholder } from '../../ui/common.css.ts';
import { clampLines, css, displayType, media, panel } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const pair = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '1rem',
  '@media': { [media.tablet]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } },
});
export const grid = css(pair, {
  '@media': { [media.desktop]: { gridTemplateColumns: 'repeat(3, minmax(0, 1fr))' } },
});

/** The first article of a list, across its whole width. */
export const lead = css({ gridColumn: '1 / -1' });
const inLead = `${lead} &`;

export const card = css({
  ...panel,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  blockSize: '100%',
  overflow: 'hidden',
  transition: 'background-color 150ms',
  ':hover': { background: vars.color.brandSoft },
  '@media': {
    [media.tablet]: { selectors: { [inLead]: { gridTemplateColumns: 'minmax(0, 3fr) minmax(0, 2fr)' } } },
  },
});

export const waiting = css(placeholder, { aspectRatio: '6 / 5', borderRadius: vars.radius.card });
export const picture = css(artBox, {
  aspectRatio: '2 / 1',
  '@media': { [media.tablet]: { selectors: { [inLead]: { aspectRatio: 'auto', minBlockSize: '18rem' } } } },
});

export const words = css({
  display: 'grid',
  alignContent: 'center',
  gap: '0.35rem',
  padding: '0.9rem 1rem 1.1rem',
  overflowWrap: 'anywhere',
  '@media': { [media.desktop]: { selectors: { [inLead]: { gap: '0.7rem', padding: '2rem' } } } },
});

export const title = css({
  ...displayType,
  ...clampLines(3),
  fontSize: '1.05rem',
  lineHeight: 1.4,
  '@media': { [media.desktop]: { selectors: { [inLead]: { fontSize: '1.6rem' } } } },
});
export const summary = css({ ...clampLines(3), color: vars.color.textMuted, fontSize: '0.9rem' });
export const heading = css({ ...displayType, marginBlockStart: '0.75rem', fontSize: '1.2rem' });
export const back = css(button.secondary, { justifySelf: 'start' });

import { artBox } from '../../ui/banner-art.css.ts';
import { stack } from '../../ui/common.css.ts';
import { css, fill, media, panel } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';
import { smallButton } from '../ui/console.css.ts';

export const editor = css(stack, {
  alignItems: 'start',
  '@media': { [media.desktop]: { gridTemplateColumns: 'minmax(0, 5fr) minmax(0, 4fr)', gap: '1.5rem' } },
});
export const fields = css(stack, { gap: '1rem' });
export const preview = css(stack, {
  gap: '0.5rem',
  '@media': { [media.desktop]: { position: 'sticky', insetBlockStart: 0 } },
});

export const sheet = css({
  ...panel,
  maxBlockSize: '32rem',
  overflowY: 'auto',
  background: vars.color.background,
});
export const picture = css(artBox, { aspectRatio: '2 / 1' });
export const bannerTitle = css({ fontSize: '1.2rem', fontWeight: 700, lineHeight: 1.25 });
export const bannerText = css({ fontSize: '0.8rem' });
export const words = css(stack, { gap: '0.6rem', padding: '1rem', overflowWrap: 'anywhere' });

export const named = css({ display: 'flex', alignItems: 'center', gap: '0.75rem', overflowWrap: 'anywhere' });
export const thumbnail = css(artBox, {
  flexShrink: 0,
  inlineSize: '4.5rem',
  aspectRatio: '2 / 1',
  borderRadius: '0.3rem',
});

export const arrow = css(smallButton, {
  '@media': { [media.desktop]: { minInlineSize: 0, paddingInline: '0.4rem' } },
  selectors: { '&[aria-disabled="true"]': { opacity: 0.4, cursor: 'default' } },
});

export const upload = css(smallButton, {
  position: 'relative',
  marginBlockStart: '0.4rem',
  ':focus-within': { outline: `2px solid ${vars.color.brandText}`, outlineOffset: 2 },
});
export const fileInput = css({ ...fill, opacity: 0, cursor: 'pointer' });

import { artBox } from './banner-art.css.ts';
import { stack } from './common.css.ts';
import { css, displayType, media, panel } from './css.ts';
import { vars } from './theme.css.ts';

/** Narrow enough to read. */
export const column = css(stack, { inlineSize: '100%', maxInlineSize: '50rem', marginInline: 'auto' });
export const sheet = css({ ...panel, overflow: 'hidden' });
export const picture = css(artBox, {
  aspectRatio: '2 / 1',
  '@media': { [media.tablet]: { aspectRatio: '3 / 1' } },
});
export const words = css(stack, { gap: '1rem', padding: 'clamp(1.1rem, 4vw, 2.5rem)' });
export const title = css({ ...displayType, fontSize: 'clamp(1.4rem, 3vw, 2rem)', overflowWrap: 'anywhere' });
export const date = css({ color: vars.color.brandText, fontSize: '0.8125rem', fontWeight: 650 });
export const summary = css({ color: vars.color.textMuted, fontSize: '1.1rem', lineHeight: 1.55 });

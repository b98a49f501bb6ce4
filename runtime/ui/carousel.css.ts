import { css, globalCss, media, onArt, touch } from './css.ts';

const speedMs = 1000;

export const carousel = css({
  position: 'relative',
  isolation: 'isolate',
  overflow: 'hidden',
  background: onArt.shade(1),
});
export const stage = css({ position: 'absolute', inset: 0, touchAction: 'pan-y pinch-zoom' });

// The old slide fades out over the new one, whose text so has its full contrast from the start.
export const slide = css({
  position: 'absolute',
  inset: 0,
  selectors: {
    '&[aria-hidden="true"]': {
      zIndex: 1,
      opacity: 0,
      visibility: 'hidden',
      transition: `opacity ${speedMs}ms, visibility 0s ${speedMs}ms`,
    },
  },
});

export const dots = css({
  position: 'absolute',
  zIndex: 2,
  insetInline: 0,
  insetBlockEnd: '0.45rem',
  display: 'flex',
  justifyContent: 'center',
  gap: '0.3rem',
  pointerEvents: 'none',
  '@media': { [media.desktop]: { insetBlockEnd: '0.8rem' } },
});

export const dot = css({
  inlineSize: 5,
  blockSize: 5,
  borderRadius: 3,
  background: onArt.text,
  opacity: 0.45,
});
export const currentDot = css(dot, { inlineSize: 18, opacity: 1 });

export const controls = css({
  position: 'absolute',
  zIndex: 2,
  insetBlockEnd: 0,
  insetInlineEnd: 0,
  display: 'flex',
  color: onArt.text,
  '@media': { [media.desktop]: { margin: '0.35rem' } },
});

// The target is larger than the disc that shows.
export const control = css({
  display: 'grid',
  placeItems: 'center',
  inlineSize: touch,
  blockSize: touch,
  borderRadius: '50%',
  ':focus-visible': { outlineColor: onArt.text, outlineOffset: -4 },
  '@media': { [media.desktop]: { inlineSize: '2.25rem', blockSize: '2.25rem' } },
});

globalCss(`${control} svg`, {
  inlineSize: '1.75rem',
  blockSize: '1.75rem',
  padding: '0.4rem',
  borderRadius: '50%',
  background: onArt.shade(0.65),
});

// A phone has no room for it, and the slides loop.
export const previous = css(control, { display: 'none', '@media': { [media.tablet]: { display: 'grid' } } });

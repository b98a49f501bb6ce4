import { createVar } from '@vanilla-extract/css';
import { css, displayType, globalCss, media, strip, touch } from './css.ts';
import { vars } from './theme.css.ts';

export const head = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.4rem',
  minBlockSize: touch,
  marginBlockEnd: '0.5rem',
});
export const icon = css({
  inlineSize: '1.4rem',
  blockSize: '1.4rem',
  marginInlineEnd: '0.2rem',
  color: vars.color.brandText,
});

export const title = css({
  ...displayType,
  flex: 1,
  minInlineSize: 0,
  fontSize: '1.15rem',
  '@media': { [media.desktop]: { fontSize: '1.3rem' } },
});

const control = css({
  alignItems: 'center',
  justifyContent: 'center',
  flexShrink: 0,
  borderRadius: vars.radius.control,
  '@media': {
    [media.desktop]: {
      minBlockSize: '2.25rem',
      background: vars.color.surface,
      boxShadow: `inset 0 0 0 1px ${vars.color.border}`,
      selectors: { '&:hover:not([aria-disabled="true"])': { background: vars.color.brandSoft } },
    },
  },
});

export const seeAll = css(control, {
  display: 'flex',
  paddingInline: '0.5rem',
  color: vars.color.brandText,
  fontSize: '0.85rem',
  fontWeight: 650,
  minBlockSize: touch,
  '@media': { [media.desktop]: { minBlockSize: '2.25rem', paddingInline: '0.9rem' } },
});

// A finger swipes, so the arrows are for wide screens, and for mice where the title leaves room.
export const arrow = css(control, {
  display: 'none',
  inlineSize: touch,
  blockSize: touch,
  selectors: { '&[aria-disabled="true"]': { opacity: 0.4, cursor: 'default' } },
  '@media': {
    [`${media.hover} and (min-width: 26rem)`]: { display: 'flex' },
    [media.desktop]: { display: 'flex', inlineSize: '2.25rem', blockSize: '2.25rem' },
  },
});

const perView = createVar();

const track = css({
  ...strip,
  display: 'grid',
  gridAutoFlow: 'column',
  gridAutoColumns: `calc((100% + ${vars.space.gap}) / ${perView} - ${vars.space.gap})`,
  gap: vars.space.gap,
  scrollSnapType: 'x proximity',
});

globalCss(`${track} > li`, { minInlineSize: 0, scrollSnapAlign: 'start' });

// Below the desktop, part of the next item shows that there is more.
function showing(phone: number, tablet: number, desktop: number): string {
  return css(track, {
    vars: { [perView]: String(phone) },
    '@media': {
      [media.tablet]: { vars: { [perView]: String(tablet) } },
      [media.desktop]: { vars: { [perView]: String(desktop) } },
    },
  });
}

export const tracks = {
  tiles: showing(2.85, 4.5, 6),
  cards: showing(1.15, 2.2, 3),
  marks: showing(1.9, 3.5, 6),
};

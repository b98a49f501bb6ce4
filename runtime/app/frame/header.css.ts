import { button } from '../../ui/button.css.ts';
import { css, hiddenFromSight, layers, media, when } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';
import { contained } from './frame.css.ts';

export const header = css({
  position: 'sticky',
  insetBlockStart: 0,
  zIndex: layers.bars,
  background: vars.color.chrome,
  boxShadow: `0 1px 0 ${vars.color.border}`,
});

export const bar = css(contained, {
  display: 'flex',
  alignItems: 'center',
  gap: '0.5rem',
  minBlockSize: '3.5rem',
  '@media': {
    [media.desktop]: {
      selectors: {
        [when.sidebar]: { maxInlineSize: 'none', flexWrap: 'wrap', rowGap: 0, paddingInline: '1rem' },
        [when.topnav]: { minBlockSize: '4rem' },
      },
    },
  },
});

export const menuButton = css(button.icon, {
  display: 'none',
  marginInlineStart: '-0.7rem',
  '@media': { [media.desktop]: { display: 'inline-flex' } },
});

export const logo = css({
  minInlineSize: 0,
  '@media': {
    [media.desktop]: {
      selectors: { '[data-layout="sidebar"]:not([data-side="collapsed"]) &': { display: 'none' } },
      flexShrink: 0,
      maxInlineSize: '20rem',
    },
  },
});

export const actions = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.125rem',
  minBlockSize: '3.5rem',
  marginInlineStart: 'auto',
});
export const tools = css({ display: 'flex', '@media': { [media.phone]: { display: 'none' } } });

export const language = css({
  display: 'none',
  inlineSize: '9.25rem',
  marginInline: '0.4rem',
  '@media': { [media.desktop]: { display: 'block' } },
});

export const support = css(button.icon, {
  '@media': {
    // The brand's name needs its room, and the drawer has it too.
    [media.narrowPhone]: { selectors: { [when.translated]: { display: 'none' } } },
    [media.desktop]: {
      selectors: {
        [when.topnav]: {
          paddingInline: '1rem',
          color: vars.color.text,
          background: vars.color.surfaceRaised,
        },
      },
    },
  },
});

/** The cashier's buttons need its room on all but the widest screens, and the side menu has it too. */
export const supportBesideCashier = css(support, {
  marginInlineEnd: '0.25rem',
  '@media': {
    '(max-width: 99.99rem)': { selectors: { [when.sidebar]: { display: 'none' } } },
    '(max-width: 74.99rem)': { display: 'none' },
  },
});

export const supportLabel = css({
  ...hiddenFromSight,
  '@media': {
    [media.desktop]: {
      selectors: {
        [when.topnav]: {
          position: 'static',
          inlineSize: 'auto',
          blockSize: 'auto',
          overflow: 'visible',
          clipPath: 'none',
        },
      },
    },
  },
});

import { clampLines, css, globalCss, layers, media, oneLine, when } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';
import { tabBarHeight } from './frame.css.ts';

export const tabBar = css({
  position: 'fixed',
  zIndex: layers.bars,
  insetInline: 0,
  insetBlockEnd: 0,
  display: 'flex',
  blockSize: tabBarHeight,
  paddingBlockEnd: 'env(safe-area-inset-bottom)',
  background: vars.color.chrome,
  borderBlockStart: `1px solid ${vars.color.border}`,
  '@media': { [media.desktop]: { display: 'none' } },
});

export const tab = css({
  flex: 1,
  minInlineSize: 0,
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '0.15rem',
  color: vars.color.textMuted,
  fontSize: '0.7rem',
  fontWeight: 600,
  ':focus-visible': { outlineOffset: -3 },
  selectors: {
    // A long label takes the room that the short ones leave.
    [when.translated]: {
      flexBasis: 'auto',
      minInlineSize: 'auto',
      maxInlineSize: '34%',
      paddingInline: '0.25rem',
    },
    '&[aria-current]': { color: vars.color.brandText, boxShadow: `inset 0 2px ${vars.color.brandText}` },
  },
});

globalCss(`${tab} svg`, { inlineSize: '1.35rem', blockSize: '1.35rem' });
globalCss(`${tab} span`, { ...oneLine, maxInlineSize: '100%' });
// Two lines fit the bar only at this height, so tall marks stand in the padding.
globalCss(`${tab} span:not(:lang(en))`, {
  ...clampLines(2),
  marginBlock: '-0.2em',
  paddingBlock: '0.2em',
  lineHeight: '1.4',
  textAlign: 'center',
  whiteSpace: 'normal',
});

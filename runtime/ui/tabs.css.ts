import { css, media, touch } from './css.ts';
import { vars } from './theme.css.ts';

export const list = css({ display: 'flex', boxShadow: `inset 0 -1px ${vars.color.border}` });

export const tab = css({
  flex: 1,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: '0.45rem',
  minBlockSize: touch,
  paddingInline: '0.5rem',
  color: vars.color.textMuted,
  fontWeight: 650,
  lineHeight: 1.25,
  textAlign: 'center',
  ':hover': { color: vars.color.text },
  selectors: {
    '&[aria-selected="true"]': {
      paddingBlockStart: 3,
      borderBlockEnd: '3px solid',
      color: vars.color.brandText,
    },
  },
});

export const crowdedTab = css(tab, {
  '@media': {
    [media.phone]: {
      display: 'block',
      flexBasis: 'min-content',
      minInlineSize: 0,
      paddingInline: '0.25rem',
      fontSize: '0.875rem',
      overflowWrap: 'break-word',
    },
  },
});

export const icon = css({ inlineSize: '1.1rem', blockSize: '1.1rem' });
export const crowdedIcon = css(icon, { '@media': { [media.phone]: { display: 'none' } } });

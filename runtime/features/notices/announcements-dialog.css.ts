import { button } from '../../ui/button.css.ts';
import { stack } from '../../ui/common.css.ts';
import { css, displayType, globalCss, media, oneLine } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

const line = `1px solid ${vars.color.border}`;
const hiddenOnPhoneIn = (view: 'list' | 'pane'): string =>
  css({ '@media': { [media.phone]: { selectors: { [`[data-view="${view}"] > &`]: { display: 'none' } } } } });

export const dialog = css({});
globalCss(`${dialog}[open]`, { '@media': { [media.tablet]: { maxBlockSize: 'min(88dvh, 44rem)' } } });

export const state = css({ margin: 'auto' });

export const reader = css({
  flex: 1,
  minBlockSize: 0,
  display: 'grid',
  gridTemplate: 'minmax(0, 1fr) auto / minmax(0, 1fr)',
  '@media': { [media.tablet]: { gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 3fr)' } },
});

export const list = css(hiddenOnPhoneIn('pane'), {
  padding: '0.6rem',
  overflowY: 'auto',
  '@media': { [media.tablet]: { borderInlineEnd: line } },
});

export const entry = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.8rem',
  inlineSize: '100%',
  padding: '0.45rem 0.75rem',
  borderRadius: vars.radius.control,
  ':hover': { background: vars.color.surfaceRaised },
  '@media': {
    [media.tablet]: {
      selectors: {
        '&[aria-current]': {
          background: vars.color.brandSoft,
          outlineOffset: -2,
          boxShadow: `inset 0 0 0 1px ${vars.color.brandText}`,
        },
      },
    },
  },
});
globalCss(`${entry} svg`, { color: vars.color.brandText });

export const words = css({ flex: 1, minInlineSize: 0 });
export const entryTitle = css({ ...oneLine, display: 'block', fontSize: '0.9rem', fontWeight: 650 });
export const date = css({ display: 'block', color: vars.color.textMuted, fontSize: '0.75rem' });

export const pane = css(stack, hiddenOnPhoneIn('list'), {
  padding: 'clamp(1.25rem, 3vw, 2rem)',
  overflowY: 'auto',
  outlineOffset: -2,
});
globalCss(`${pane} > :is(a, button)`, { justifySelf: 'start' });

export const title = css({
  ...displayType,
  marginBlockEnd: '0.3rem',
  fontSize: '1.4rem',
  overflowWrap: 'anywhere',
});
export const back = css(button.secondary, { '@media': { [media.tablet]: { display: 'none' } } });

export const foot = css(hiddenOnPhoneIn('pane'), {
  gridColumn: '1 / -1',
  padding: '0.7rem',
  borderBlockStart: line,
  ':empty': { display: 'none' },
});

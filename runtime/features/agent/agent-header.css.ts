import { button } from '../../ui/button.css.ts';
import { css, globalCss, hiddenFromSight, layers, media, oneLine } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const header = css({
  position: 'sticky',
  insetBlockStart: 0,
  zIndex: layers.bars,
  background: vars.color.chrome,
  boxShadow: `0 1px 0 ${vars.color.border}`,
});

export const bar = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.25rem',
  minBlockSize: '3.5rem',
  paddingInline: '0.25rem',
  '@media': { [media.tablet]: { gap: '0.5rem', paddingInline: '1.25rem' } },
});

export const menuButton = css(button.icon, { '@media': { [media.desktop]: { display: 'none' } } });

export const clock = css({
  flexShrink: 0,
  display: 'grid',
  lineHeight: 1.25,
  '@media': { [media.desktop]: { paddingInlineStart: '0.75rem' } },
});
export const time = css({ fontWeight: 700, fontVariantNumeric: 'tabular-nums' });
export const zone = css({ display: 'flex', gap: '0.5rem', color: vars.color.textMuted, fontSize: '0.75rem' });
export const day = css({ '@media': { [media.phone]: { display: 'none' } } });

export const who = css({
  flex: 1,
  minInlineSize: 0,
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'end',
  gap: '0.5rem',
  paddingInline: '0.5rem',
});
export const avatar = css({ display: 'flex', '@media': { [media.phone]: { display: 'none' } } });
export const name = css({ ...oneLine, fontSize: '0.9rem', fontWeight: 650 });

/** Below a desktop's width they are in the drawer. */
export const tools = css({
  display: 'none',
  flexShrink: 0,
  gap: '0.5rem',
  '@media': { [media.desktop]: { display: 'flex' } },
});

globalCss(`${tools} [data-part="language"]`, { inlineSize: '10rem' });

export const action = css(button.icon, {
  position: 'relative',
  fontSize: '0.9rem',
  '@media': { [media.tablet]: { paddingInline: '0.6rem' } },
});
export const label = css({ '@media': { [media.phone]: hiddenFromSight } });

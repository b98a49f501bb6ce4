import { artBox } from '../../ui/banner-art.css.ts';
import { css, globalCss } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const dialog = css({});
globalCss(`${dialog}[open]`, { inlineSize: 'min(32rem, 100% - 2rem)' });

export const picture = css(artBox, { aspectRatio: '2 / 1', borderRadius: vars.radius.card });

export const foot = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '0.5rem',
  paddingBlockStart: '1rem',
  borderBlockStart: `1px solid ${vars.color.border}`,
});

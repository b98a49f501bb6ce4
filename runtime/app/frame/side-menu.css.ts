import { button } from '../../ui/button.css.ts';
import { css, globalCss, hiddenFromSight, media, touch } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

const collapsedBar = '[data-side="collapsed"] [data-part="side-bar"]';

/** Selects what is inside the side bar while it is a rail of icons. */
export const collapsed = `${collapsedBar} &`;

export const sideBar = css({
  display: 'none',
  position: 'sticky',
  insetBlockStart: 0,
  flexShrink: 0,
  inlineSize: '15.5rem',
  blockSize: '100vh',
  padding: '0 0.75rem 0.75rem',
  overflowX: 'hidden',
  overflowY: 'auto',
  scrollbarWidth: 'thin',
  background: vars.color.chrome,
  borderInlineEnd: `1px solid ${vars.color.border}`,
  selectors: { '[data-side="collapsed"] &': { inlineSize: 'calc(4.25rem + 1px)', scrollbarWidth: 'none' } },
  '@media': { [media.desktop]: { display: 'block' } },
});

export const top = css({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  blockSize: '4.75rem',
});
export const logo = css({
  minInlineSize: 0,
  paddingInlineStart: '0.35rem',
  selectors: { [collapsed]: { display: 'none' } },
});
export const menu = css({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '0.75rem' });

// Beside the drawer's close button.
export const tools = css({
  display: 'none',
  position: 'absolute',
  insetBlockStart: '0.625rem',
  insetInlineEnd: '3.35rem',
  '@media': { [media.phone]: { display: 'flex' } },
});

const rule = {
  marginBlockStart: '0.45rem',
  paddingBlockStart: '0.45rem',
  borderBlockStart: `1px solid ${vars.color.border}`,
};

export const newGroup = css(rule);
export const entries = css({});

// A rule sets the game categories apart from what stands before and after them.
globalCss(
  `${entries} > :is([data-category] + :not([data-category]), :not([data-category]) + [data-category])`,
  rule,
);
globalCss(`${entries} > li`, { display: 'flex', flexWrap: 'wrap' });

export const link = css({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: '0.8rem',
  inlineSize: '100%',
  minBlockSize: touch,
  paddingInline: '0.75rem',
  borderRadius: vars.radius.control,
  fontSize: '0.9rem',
  fontWeight: 600,
  ':hover': { background: vars.color.brandSoft },
  selectors: { '&[aria-current]': { color: vars.color.onBrand, background: vars.color.brand } },
  '@media': { [media.desktop]: { minBlockSize: '2.5rem' } },
});

globalCss(`${link}:not([aria-current]) svg`, { color: vars.color.brandText });
globalCss(`${link} > span`, { minInlineSize: 0, lineHeight: 1.25 });
globalCss(`${collapsedBar} ${link} > span:first-of-type`, hiddenFromSight);
globalCss(`${collapsedBar} ${link} > [data-part="badge"]`, {
  position: 'absolute',
  insetBlockStart: 0,
  insetInlineEnd: 0,
});

globalCss(`${entries} ${link}`, { flex: '1 1 0', minInlineSize: 0 });

export const codes = css({ display: 'contents', selectors: { [collapsed]: { display: 'none' } } });
export const codesButton = css(button.icon, {
  selectors: { '&[aria-expanded="true"]': { color: vars.color.brandText, background: vars.color.brandSoft } },
  '@media': { [media.desktop]: { minBlockSize: '2.5rem' } },
});

export const banner = css({
  aspectRatio: '7 / 5',
  borderRadius: vars.radius.card,
  selectors: { [collapsed]: { display: 'none' } },
});

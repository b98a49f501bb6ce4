import { artBox } from '../../ui/banner-art.css.ts';
import { button } from '../../ui/button.css.ts';
import { stack } from '../../ui/common.css.ts';
import { css, displayType, media, onArt, panel, touch, when } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const page = css(stack, {
  position: 'relative',
  flex: 1,
  gridAutoRows: 'max-content',
  minInlineSize: 0,
  padding: 'clamp(1rem, 3vw, 1.5rem)',
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  ':focus-visible': { outlineOffset: -3 },
});

export const hero = css(artBox, { borderRadius: vars.radius.card });
export const heroWords = css(stack, {
  gap: '0.75rem',
  padding: 'clamp(1rem, 4vw, 2rem)',
  background: onArt.shade(0.55),
  '@media': { [media.tablet]: { paddingInlineEnd: '40%', background: onArt.shade(0.2) } },
});
export const question = css({ ...displayType, fontSize: 'clamp(1.25rem, 3vw, 1.7rem)' });
export const search = css({ color: vars.color.text });

export const topics = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 19rem), 1fr))',
  gap: '1rem',
});
export const topic = css({ ...panel, padding: '0.9rem 0.5rem 0.5rem' });
export const topicTitle = css({
  ...displayType,
  display: 'flex',
  alignItems: 'center',
  gap: '0.7rem',
  marginBlockEnd: '0.4rem',
  paddingInline: '0.5rem',
  fontSize: '1rem',
});
export const topicIcon = css({
  inlineSize: '2.25rem',
  blockSize: '2.25rem',
  padding: '0.5rem',
  borderRadius: vars.radius.control,
  color: vars.color.brandText,
  background: vars.color.brandSoft,
});

export const link = css({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '0.5rem',
  minBlockSize: touch,
  padding: '0.35rem 0.5rem',
  borderRadius: `min(${vars.radius.control}, 0.6rem)`,
  fontSize: '0.925rem',
  overflowWrap: 'anywhere',
  ':hover': { background: vars.color.brandSoft },
  selectors: { '&[aria-current]': { background: vars.color.brandSoft, fontWeight: 650 } },
});
export const chevron = css({
  inlineSize: '1rem',
  color: vars.color.textMuted,
  selectors: { [when.rtl]: { transform: 'scaleX(-1)' } },
});

export const reading = css(stack, {
  alignItems: 'start',
  '@media': { [media.desktop]: { gridAutoFlow: 'column', gridAutoColumns: '18rem', gap: '2rem' } },
});
export const article = css(stack, { gap: '0.9rem' });
export const back = css(button.secondary, { justifySelf: 'start' });

export const stuck = css({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '0.75rem',
  paddingBlockStart: '1.25rem',
  borderBlockStart: `1px solid ${vars.color.border}`,
  fontWeight: 650,
});

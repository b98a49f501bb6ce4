import { css, media, panel, touch } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const languages = css({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '0.25rem',
  margin: '0 0 0.35rem',
  padding: 0,
  border: 0,
});

export const language = css({
  minBlockSize: touch,
  paddingInline: '0.65rem',
  border: `1px dashed ${vars.color.borderStrong}`,
  borderRadius: vars.radius.control,
  color: vars.color.textMuted,
  fontSize: '0.8125rem',
  '@media': { [media.desktop]: { minBlockSize: '1.75rem' } },
  selectors: {
    '&[data-written="true"]': { borderStyle: 'solid' },
    '&[aria-pressed="true"]': { color: vars.color.text, background: vars.color.brandSoft, fontWeight: 650 },
  },
});

export const preview = css({ ...panel, marginBlockStart: '0.5rem', padding: '0.9rem' });
export const warning = css({ marginBlockStart: '0.3rem', color: vars.color.danger, fontSize: '0.8125rem' });

/** Fields side by side, where there is room. */
export const fieldRow = css({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 14rem), 1fr))',
  alignItems: 'start',
  gap: '1rem',
});

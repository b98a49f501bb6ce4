import { css, media, touch } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

export const menu = css({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '0.8rem' });

export const heading = css({
  padding: '0 0.7rem 0.2rem',
  color: vars.color.textMuted,
  fontSize: '0.75rem',
  fontWeight: 600,
});

export const link = css({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: '0.6rem',
  inlineSize: '100%',
  minBlockSize: touch,
  paddingInline: '0.7rem',
  borderRadius: vars.radius.control,
  fontSize: '0.875rem',
  fontWeight: 600,
  lineHeight: 1.25,
  textAlign: 'start',
  selectors: { '&[aria-current]': { color: vars.color.brandText, background: vars.color.brandSoft } },
  '@media': {
    [media.hover]: { ':hover': { background: vars.color.surfaceRaised } },
    [`${media.desktop} and ${media.hover}`]: { minBlockSize: '2.2rem' },
  },
});

export const icon = css({ inlineSize: '1.15rem', blockSize: '1.15rem', color: vars.color.brandText });
export const label = css({ flex: 1, minInlineSize: 0, overflowWrap: 'break-word' });

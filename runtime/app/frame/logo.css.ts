import { css, displayType, media, oneLine, touch, when } from '../../ui/css.ts';

export const logo = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.55rem',
  minInlineSize: 0,
  maxInlineSize: '100%',
  minBlockSize: touch,
});
export const icon = css({ inlineSize: '2.25rem', blockSize: '2.25rem', objectFit: 'contain' });

export const name = css({
  ...displayType,
  ...oneLine,
  fontSize: '1.2rem',
  lineHeight: 1.6,
  '@media': {
    [media.narrowPhone]: { selectors: { [when.translated]: { fontSize: '1.05rem' } } },
    [media.desktop]: { fontSize: '1.3rem' },
  },
});

const full = css({
  flexShrink: 1,
  minInlineSize: 0,
  inlineSize: 'auto',
  maxInlineSize: 'min(11rem, 100%)',
  blockSize: '2.25rem',
  objectFit: 'contain',
  '@media': { [media.desktop]: { blockSize: '2.5rem' } },
});

export const onDark = css(full, { selectors: { [when.light]: { display: 'none' } } });
export const onLight = css(full, { display: 'none', selectors: { [when.light]: { display: 'block' } } });

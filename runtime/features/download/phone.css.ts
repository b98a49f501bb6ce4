import { awaitingArt, css, globalCss, media, onArt, oneLine } from '../../ui/css.ts';
import { vars } from '../../ui/theme.css.ts';

// Every size is in em, so the font size scales the drawing.
const frame = css({
  position: 'relative',
  inlineSize: '13em',
  blockSize: '20em',
  overflow: 'hidden',
  border: `0.4em solid ${vars.color.borderStrong}`,
  borderRadius: '2em',
  fontSize: '0.55rem',
  fontWeight: 650,
  lineHeight: 1.3,
  '@media': { [media.tablet]: { fontSize: '0.75rem' } },
});

export const phone = css(frame, {
  display: 'flex',
  flexDirection: 'column',
  background: vars.color.background,
});

export const site = css({
  flex: 1,
  minBlockSize: 0,
  display: 'grid',
  gridTemplateColumns: 'repeat(3, minmax(0, 1fr))',
  gridAutoRows: 'max-content',
  gap: '0.6em',
  padding: '0.9em',
  overflow: 'hidden',
});

export const banner = css({
  gridColumn: '1 / -1',
  display: 'grid',
  placeItems: 'center',
  blockSize: '5.5em',
  borderRadius: '0.9em',
  background: awaitingArt,
});

export const tile = css({ aspectRatio: '3 / 4', borderRadius: '0.5em', background: vars.color.brandSoft });
export const appIcon = css({
  inlineSize: '2.8em',
  blockSize: '2.8em',
  borderRadius: '0.7em',
  objectFit: 'contain',
});

export const bar = css({
  display: 'flex',
  alignItems: 'center',
  gap: '0.7em',
  padding: '0.8em 0.9em',
  background: vars.color.surfaceRaised,
});

export const address = css({
  ...oneLine,
  flex: 1,
  padding: '0.35em 0.7em',
  borderRadius: '1em',
  color: vars.color.textMuted,
  background: vars.color.background,
  fontWeight: 400,
});

const ring = `0 0 0 0.2em ${vars.color.surfaceRaised}, 0 0 0 0.35em ${vars.color.accent}`;
const pressed = css({ color: vars.color.onAccent, background: vars.color.accent, boxShadow: ring });

export const pressedIcon = css(pressed, {
  inlineSize: '2.2em',
  blockSize: '2.2em',
  padding: '0.4em',
  borderRadius: '50%',
});

export const pressedButton = css(pressed, {
  gridColumn: '1 / -1',
  marginBlock: '0.3em',
  padding: '0.55em',
  borderRadius: '0.7em',
  textAlign: 'center',
});

export const pressedRow = css(pressed, {
  display: 'flex',
  alignItems: 'center',
  gap: '0.5em',
  padding: '0.55em',
  borderRadius: '0.7em',
  textAlign: 'start',
});
globalCss(`${pressedRow} svg`, { inlineSize: '1.4em', blockSize: '1.4em' });

export const sheet = css({
  position: 'absolute',
  insetInline: 0,
  insetBlockEnd: 0,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '1em',
  padding: '1.2em 1em',
  borderRadius: '1.2em 1.2em 0 0',
  background: vars.color.surfaceRaised,
  boxShadow: `0 0 0 20em ${onArt.shade(0.45)}`,
});

export const line = css({
  inlineSize: '70%',
  blockSize: '0.6em',
  borderRadius: '1em',
  background: vars.color.border,
});
export const named = css({ display: 'flex', alignItems: 'center', gap: '0.7em' });
globalCss(`${named} bdi`, oneLine);

export const home = css(frame, {
  display: 'grid',
  gridTemplateColumns: 'repeat(3, 2.8em)',
  placeContent: 'center',
  gap: '1.7em 0.9em',
  color: onArt.text,
  background: awaitingArt,
});

export const otherApp = css({
  blockSize: '2.8em',
  borderRadius: '0.7em',
  background: 'rgb(255 255 255 / 0.14)',
});
export const ourApp = css({
  position: 'relative',
  display: 'grid',
  borderRadius: '0.7em',
  boxShadow: `0 0 0 0.2em ${vars.color.accent}`,
});

export const appName = css({
  ...oneLine,
  position: 'absolute',
  insetBlockStart: 'calc(100% + 0.25em)',
  insetInline: '-3em',
  textAlign: 'center',
});

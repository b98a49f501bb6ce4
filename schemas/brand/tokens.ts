/**
 * The CSS variables that a theme sets and the runtime reads, as `--livery-<group>-<name>` in kebab case.
 * Operators name them in `theme.tokens` and in their own CSS, so they never change.
 */
export const tokenNames = {
  color: [
    // Backdrops. Every text colour below reaches 4.5:1 on each of them.
    'background',
    'chrome',
    'surface',
    'surfaceRaised',
    'brandSoft',
    // Text.
    'text',
    'textMuted',
    'brandText',
    'danger',
    'success',
    'warning',
    // Fills, each with the text that stands on it. The accent marks the main action.
    'brand',
    'brandHover',
    'onBrand',
    'accent',
    'accentHover',
    'onAccent',
    // Lines. `border` only decorates; the other two reach 3:1 on every backdrop.
    'border',
    'borderStrong',
    'focus',
    // Translucent: behind a dialog, and under a raised card.
    'overlay',
    'shadow',
  ],
  font: ['body', 'display', 'displayWeight', 'displayCase', 'displayTracking'],
  radius: ['control', 'card', 'tile'],
  space: ['gap', 'section'],
  tile: ['aspect'],
} as const;

export type TokenGroup = keyof typeof tokenNames;
export type TokenValues<Group extends TokenGroup> = Record<(typeof tokenNames)[Group][number], string>;

/** `color`, `textMuted` gives `livery-color-text-muted`. */
export function variableName(group: string, name: string): string {
  return `livery-${group}-${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export const colorSchemes = ['dark', 'light'] as const;
export type ColorScheme = (typeof colorSchemes)[number];

export const layouts = ['sidebar', 'topnav'] as const;
export type Layout = (typeof layouts)[number];

/** The brand's colours for banners and marks, as `#rrggbb`. They are the same in both schemes. */
export interface ArtColors {
  /** Nearly black, with the brand's tint. White text reaches 7:1 on it. */
  deep: string;
  /** The richest shade of the brand on which white text still reaches 4.5:1. */
  mid: string;
  /** The brand at its brightest, for light and shine. */
  glow: string;
  /** The accent at its brightest. */
  accent: string;
}

/** The cascade layer that holds all of our CSS, so that an operator's own always wins. */
export const cssLayer = 'livery';

/** The least line height that the script of the page's language needs. */
export const lineHeightVariable = '--livery-line-height';

/** A font of just the letters in the languages' own names, for a device that lacks their scripts. */
export const namesFontFamily = 'Livery Names';

import { join } from 'node:path';
import { packageRoot } from '../package-root.ts';

export const fontsFolder = join(packageRoot, 'dist', 'fonts');
export const fontIndexFile = join(fontsFolder, 'index.json');

/** The parts of a theme's font that the package carries, by Fontsource's names. */
export const themeSubsets = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek'];

export interface Face {
  /** Fontsource's subset, or `slice`. A cut of a few characters is `names`, or the currency sign that it holds. */
  subset: string;
  unicodeRange: string;
  weights: string;
  /** Relative to `fontsFolder`. */
  file: string;
}

/** What `npm run build:fonts` wrote, by font name. */
export type FontIndex = Record<string, { licence: string; faces: Face[] }>;

/** The first and last code point of each part of a face's range, such as `U+41-5A,U+9F3`. */
export function spansOf({ unicodeRange }: Face): [first: number, last: number][] {
  return unicodeRange.split(',').map((range) => {
    const [first = 0, last = first] = range
      .replace(/\s*U\+/i, '')
      .split('-')
      .map((hex) => parseInt(hex, 16));
    return [first, last];
  });
}

export function holdsAny(face: Face, characters: Iterable<string>): boolean {
  const points = Array.from(characters, (character) => character.codePointAt(0) ?? 0);
  return spansOf(face).some(([first, last]) => points.some((point) => point >= first && point <= last));
}

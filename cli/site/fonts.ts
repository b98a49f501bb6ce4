import { cssLayer, lineHeightVariable, namesFontFamily, variableName } from '../../schemas/brand/tokens.ts';
import { describeLanguage } from '../../schemas/languages.ts';
import { currencySymbol } from '../../schemas/rules/currencies.ts';
import { scriptFontOf, scriptFontVariable, scriptFonts } from '../theme/script-fonts.ts';
import { type FontRole, typefaceOf, typefaces } from '../theme/typefaces.ts';
import type { Face } from './font-index.ts';
import type { Kit } from './kit.ts';
import { type Need, type SiteFiles, hashedFile } from './site-file.ts';
import type { Sources } from './sources.ts';

const roles: readonly FontRole[] = ['body', 'display'];

/** It has every letter of our Latin, Cyrillic and Greek languages, so it fills the gaps of the other typefaces. */
const widestTypeface = 'inter';
const signFamily = 'Livery Sign';

const subsetsByScript: Readonly<Record<string, string[]>> = {
  Cyrl: ['cyrillic', 'cyrillic-ext'],
  Grek: ['greek'],
};

/** The parts of a typeface that a language is written in. Latin is always there, for names of games and vendors. */
function lettersOf(tag: string): string[] {
  const own = /^vi(-|$)/.test(tag) ? ['vietnamese'] : subsetsByScript[describeLanguage(tag).script];
  return ['latin', 'latin-ext', ...(own ?? [])];
}

/** What a site's font files may be needed for. */
export function subsetsFor(tags: readonly string[]): string[] {
  return [...new Set(tags.flatMap((tag) => [...lettersOf(tag), ...[scriptFontOf(tag)?.name ?? []].flat()]))];
}

function fontFace(family: string, address: string, weights: string, unicodeRange?: string): string {
  const range = unicodeRange ? `;unicode-range:${unicodeRange}` : '';
  const source = `src:url("${address}") format("woff2")`;
  return `@font-face{font-family:"${family}";font-weight:${weights};font-display:swap;${source}${range}}`;
}

export interface SiteFonts {
  /** For every page: the faces, and the rules that put a script's font in the stack. */
  faces: string;
  css: string;
  /** By language: the address of a sheet that is too long to stand in every page. */
  sheets: Record<string, string>;
  licences: string[];
}

/**
 * Adds the theme's fonts, and those of the languages' scripts. A browser fetches a file only for text in its range,
 * and a script's font is in the stack only while the page is in its language.
 */
export function addFonts({ merchant, read }: Sources, kit: Kit, files: SiteFiles): SiteFonts {
  const { supported } = merchant.languages;
  const inline = new Set<string>();
  const licences = new Map<string, string>();
  const sheets: Record<string, string> = {};

  function facesOf(name: string, family: string, subsets: readonly string[], need?: Need): string[] {
    const font = kit.fonts[name];
    if (!font) throw new Error(`The package has no font "${name}"`);
    const faces = font.faces.filter(({ subset }) => subsets.includes(subset));
    if (faces.length > 0) licences.set(name, `## ${name}\n\n${kit.fontFile(font.licence).bytes.toString()}`);
    return faces.map(({ subset, file, weights, unicodeRange }: Face) => {
      const needs: Need[] = need
        ? [need]
        : subsetsFor(['en']).includes(subset) || subset === sign
          ? []
          : [`subset:${subset}`];
      return fontFace(family, files.add({ ...kit.fontFile(file), needs }), weights, unicodeRange);
    });
  }

  function addInline(...which: Parameters<typeof facesOf>): boolean {
    const faces = facesOf(...which);
    for (const face of faces) inline.add(face);
    return faces.length > 0;
  }

  const sign = currencySymbol(merchant.currency);
  for (const role of roles) {
    const font = merchant.theme.font[role];
    const { family } = typefaceOf(font, role);
    if (typeof font === 'string') addInline(font, family, supported.flatMap(lettersOf));
    // The full range suits a variable font, and stops a browser from smearing a fixed one into bold.
    else inline.add(fontFace(family, files.add(hashedFile('font.woff2', read(font.file))), '100 900'));
  }
  const hasSign = Object.values(scriptFonts).some(({ name }) => addInline(name, signFamily, [sign]));
  const stack = (...faces: string[]): string =>
    `${scriptFontVariable}:${[...faces, ...(hasSign ? [`"${signFamily}"`] : [])].join()}`;

  function scriptRules(tag: string): string[] {
    const font = scriptFontOf(tag);
    if (!font) return [];
    const { name, family, subset, system, lineHeight } = font;
    const need: Need = `subset:${name}`;
    if (supported.length > 1) addInline(name, namesFontFamily, ['names'], need);
    if (subset) {
      addInline(name, family, [subset], need);
    } else {
      const slices = facesOf(name, family, ['slice'], need).join('');
      sheets[tag] = files.add(hashedFile(`${name}.css`, slices, [need]));
    }
    return [
      stack(...(system ? [system] : []), `"${family}"`),
      `${lineHeightVariable}:${lineHeight}`,
      // Letter spacing breaks joined letters.
      `--${variableName('font', 'displayTracking')}:0em`,
    ];
  }

  function alphabetRules(tag: string): string[] {
    if (/^en(-|$)/.test(tag) || !/Latn|Cyrl|Grek/.test(describeLanguage(tag).script)) return [];
    const { family, fallback } = typefaces[widestTypeface];
    addInline(widestTypeface, family, lettersOf(tag));
    if (!lettersOf(tag).includes('vietnamese')) return [stack(`"${family}"`)];
    // Vietnamese mixes its own letters with plain ones in each word, so a typeface without them steps aside.
    const lacking = roles.filter((role) => {
      const font = merchant.theme.font[role];
      return (
        typeof font === 'string' && !kit.fonts[font]?.faces.some(({ subset }) => subset === 'vietnamese')
      );
    });
    return [
      stack(`"${family}"`),
      `${lineHeightVariable}:1.35`,
      ...lacking.map(
        (role) => `--${variableName('font', role)}:"${family}",var(${scriptFontVariable}),${fallback}`,
      ),
    ];
  }

  const rules = supported.flatMap((tag) => {
    const declarations = [...scriptRules(tag), ...alphabetRules(tag)];
    return declarations.length > 0 ? `:root[lang="${tag}"]{${declarations.join(';')}}` : [];
  });
  if (hasSign) rules.unshift(`:root{${stack()}}`);
  const layer = rules.length > 0 ? `@layer ${cssLayer}{${rules.join('')}}` : '';
  return { faces: [...inline].join(''), css: layer, sheets, licences: [...licences.values()] };
}

import { tokenNames } from '../../schemas/brand/tokens.ts';
import type { ArtColors, ColorScheme, TokenGroup, TokenValues } from '../../schemas/brand/tokens.ts';
import { keysOf } from '../../schemas/keys.ts';
import type { ResolvedTheme } from '../../schemas/merchant.ts';
import { deriveArtColors, derivePalette } from './palette.ts';
import { scriptFontVariable } from './script-fonts.ts';
import { typefaceOf } from './typefaces.ts';
import type { FontRole } from './typefaces.ts';

export type Tokens = { [Group in TokenGroup]: TokenValues<Group> };

export interface Theme {
  tokens: Record<ColorScheme, Tokens>;
  art: ArtColors;
}

const radii = {
  sharp: { control: '3px', card: '4px', tile: '4px' },
  soft: { control: '10px', card: '16px', tile: '12px' },
  // A pill at a control's height, yet still a box for a text area.
  round: { control: '24px', card: '24px', tile: '20px' },
};

const spaces = {
  compact: { gap: '8px', section: '24px' },
  comfortable: { gap: '12px', section: '36px' },
};

/** Half the width of a 3 / 4 tile is 37.5% of its height, so the arch is a true half circle. */
function arch(foot: string): string {
  return `50% 50% ${foot} ${foot} / 37.5% 37.5% ${foot} ${foot}`;
}

function fontTokens(theme: ResolvedTheme): Tokens['font'] {
  const stack = (role: FontRole): string => {
    const { family, fallback } = typefaceOf(theme.font[role], role);
    return `'${family}',var(${scriptFontVariable},'${family}'),${fallback}`;
  };
  const display = typefaceOf(theme.font.display, 'display');
  const capitals = theme.headings === 'uppercase';
  return {
    body: stack('body'),
    display: stack('display'),
    displayWeight: String(display.displayWeight),
    displayCase: capitals ? 'uppercase' : 'none',
    displayTracking: `${capitals ? 0.02 : display.trackingEm}em`,
  };
}

/** The operator's own value for a token in a scheme, if `theme.tokens` has one. */
export function overrideOf(theme: ResolvedTheme, token: string, scheme: ColorScheme): string | undefined {
  const value = theme.tokens[token];
  return typeof value === 'string' ? value : value?.[scheme];
}

function deriveTokens(theme: ResolvedTheme, scheme: ColorScheme): Tokens {
  const radius = radii[theme.radius];
  const tokens: Tokens = {
    color: derivePalette(theme, scheme),
    font: fontTokens(theme),
    radius: { ...radius, tile: theme.tile === 'arch' ? arch(radius.tile) : radius.tile },
    space: { ...spaces[theme.density] },
    tile: { aspect: theme.tile === 'square' ? '1 / 1' : '3 / 4' },
  };
  for (const group of keysOf(tokenNames)) {
    const values: Record<string, string> = tokens[group];
    for (const name of tokenNames[group]) {
      const override = overrideOf(theme, `${group}.${name}`, scheme);
      if (override !== undefined) values[name] = override;
    }
  }
  return tokens;
}

/** From a theme to the value of every variable. */
export function deriveTheme(theme: ResolvedTheme): Theme {
  return {
    tokens: {
      dark: deriveTokens(theme, 'dark'),
      light: deriveTokens(theme, 'light'),
    },
    art: deriveArtColors(theme),
  };
}

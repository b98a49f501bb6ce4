import { describeLanguage } from '../../schemas/languages.ts';

export interface ScriptFont {
  /** Fontsource's name. */
  name: string;
  family: string;
  /** The least line height at which its marks above and below clear the next line. */
  lineHeight: number;
  /** Fontsource's subset. A font without one comes in numbered slices, with a style sheet of its own. */
  subset?: string;
  /** The faces that phones and desktops carry, which spare a visitor the download. */
  system?: string;
}

function noto(script: string, lineHeight: number): ScriptFont {
  const subset = script.toLowerCase();
  return { name: `noto-sans-${subset}`, family: `Noto Sans ${script}`, lineHeight, subset };
}

function sliced(region: string, system: string): ScriptFont {
  return {
    name: `noto-sans-${region.toLowerCase()}`,
    family: `Noto Sans ${region}`,
    lineHeight: 1.35,
    // Android's own face has no name, and answers to the generic one.
    system: `${system},"Noto Sans CJK ${region}",sans-serif`,
  };
}

/** The faces for scripts that a theme's typefaces lack, by ISO 15924 code. */
export const scriptFonts: Readonly<Record<string, ScriptFont>> = {
  Arab: noto('Arabic', 1.5),
  Beng: noto('Bengali', 1.25),
  Deva: noto('Devanagari', 1.45),
  Khmr: noto('Khmer', 1.65),
  Laoo: noto('Lao', 1.5),
  Mymr: noto('Myanmar', 1.8),
  Taml: noto('Tamil', 1.4),
  Thai: noto('Thai', 1.5),
  Jpan: sliced('JP', '"Hiragino Sans","Yu Gothic UI",Meiryo'),
  Kore: sliced('KR', '"Apple SD Gothic Neo","Malgun Gothic"'),
  Hans: sliced('SC', '"PingFang SC","Microsoft YaHei"'),
  Hant: sliced('TC', '"PingFang TC","Microsoft JhengHei"'),
};

export function scriptFontOf(tag: string): ScriptFont | undefined {
  return scriptFonts[describeLanguage(tag).script];
}

/** Holds the faces for the script of the page's language, which follow the theme's own in each stack. */
export const scriptFontVariable = '--livery-script-font';

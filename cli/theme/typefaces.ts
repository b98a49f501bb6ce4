import type { Font, FontName } from '../../schemas/merchant.ts';

interface Typeface {
  family: string;
  fallback: string;
  /** The weight and letter spacing at which the face makes a good heading. */
  displayWeight: number;
  trackingEm: number;
}

const sans = "system-ui,-apple-system,'Segoe UI',Roboto,sans-serif";
const condensed = "'Arial Narrow','Roboto Condensed',sans-serif-condensed,sans-serif";
const serif = "Georgia,'Noto Serif',serif";

export const typefaces: Readonly<Record<FontName, Typeface>> = {
  inter: { family: 'Inter', fallback: sans, displayWeight: 750, trackingEm: -0.02 },
  manrope: { family: 'Manrope', fallback: sans, displayWeight: 800, trackingEm: -0.015 },
  outfit: { family: 'Outfit', fallback: sans, displayWeight: 700, trackingEm: -0.01 },
  sora: { family: 'Sora', fallback: sans, displayWeight: 700, trackingEm: -0.02 },
  nunito: { family: 'Nunito', fallback: `ui-rounded,${sans}`, displayWeight: 900, trackingEm: -0.01 },
  oswald: { family: 'Oswald', fallback: condensed, displayWeight: 600, trackingEm: 0 },
  fraunces: { family: 'Fraunces', fallback: serif, displayWeight: 600, trackingEm: -0.01 },
};

export type FontRole = 'body' | 'display';

export function typefaceOf(font: Font, role: FontRole): Typeface {
  if (typeof font === 'string') return typefaces[font];
  return { family: `Brand ${role}`, fallback: sans, displayWeight: 700, trackingEm: 0 };
}

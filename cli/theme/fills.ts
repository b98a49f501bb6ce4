import type { ColorScheme } from '../../schemas/brand/tokens.ts';
import { contrast, controlContrast, hex, reachContrast, textContrast, toneOf } from './color.ts';
import { deepened, isGrey, shadeOf } from './hues.ts';

export interface Fill {
  fill: string;
  hover: string;
  text: string;
}

/**
 * The contrast with a card below which a fill no longer reads as a shape. A filled control is identified by its
 * label, so it need not reach 3:1, and a yellow button may stay yellow on white.
 */
const faintestFill: Record<ColorScheme, number> = { dark: 1.9, light: 1.2 };

function visibleFill(color: string, scheme: ColorScheme, surface: string): string {
  if (contrast(color, surface) >= faintestFill[scheme]) return color;
  const tone = toneOf(color);
  // A black-and-white brand stays black and white: its fill flips, where a nudge would give a disabled grey.
  if (isGrey(tone)) return hex({ ...tone, l: scheme === 'dark' ? 0.95 : 0.24 });
  if (scheme === 'light') return reachContrast({ ...tone, c: tone.c * 1.2 }, [surface], 1.45);
  return reachContrast({ ...deepened(tone), c: tone.c * 1.35 }, [surface], controlContrast);
}

function textOn(fill: string): string {
  if (contrast('#ffffff', fill) >= textContrast) return '#ffffff';
  const { h, strength } = shadeOf(toneOf(fill));
  const ink = hex({ l: 0.18, c: 0.04 * strength, h });
  // Where white fails, black always passes.
  return contrast(ink, fill) >= textContrast ? ink : '#000000';
}

function hoverOf(fill: string, text: string, scheme: ColorScheme): string {
  const tone = toneOf(fill);
  const step = scheme === 'dark' || tone.l < 0.35 ? 0.05 : -0.05;
  const candidates = [step, -step, 3 * step, 5 * step].map((change) => hex({ ...tone, l: tone.l + change }));
  const suits = (color: string): boolean =>
    contrast(color, text) >= textContrast && contrast(color, fill) >= 1.08;
  return candidates.find(suits) ?? fill;
}

/** A button's colours. The fill is the operator's exact colour unless that would vanish into the surface. */
export function deriveFill(color: string, scheme: ColorScheme, surface: string): Fill {
  const fill = visibleFill(color, scheme, surface);
  const text = textOn(fill);
  return { fill, text, hover: hoverOf(fill, text, scheme) };
}

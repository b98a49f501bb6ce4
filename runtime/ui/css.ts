// What the style sheets share. It runs at compile time only.
import {
  type CSSProperties,
  type GlobalStyleRule,
  type StyleRule,
  globalStyle,
  style,
} from '@vanilla-extract/css';
import { cssLayer, lineHeightVariable } from '../../schemas/brand/tokens.ts';
import { vars } from './theme.css.ts';

/** A line height that grows where the script of the page's language needs more. */
export function leading(lineHeight: number): string {
  return `max(${lineHeight}, var(${lineHeightVariable}, 0))`;
}

/** Each rule's own line height goes through `leading`. One of 1 centres a lone sign, and stays. */
function withLeading<Rule extends StyleRule | GlobalStyleRule>(rule: Rule): Rule {
  const { lineHeight } = rule;
  return typeof lineHeight === 'number' && lineHeight > 1
    ? { ...rule, lineHeight: leading(lineHeight) }
    : rule;
}

/** A class in our cascade layer, on top of the classes before it. */
export function css(...parts: (string | StyleRule)[]): string {
  return style(
    parts.map((part) => (typeof part === 'string' ? part : { '@layer': { [cssLayer]: withLeading(part) } })),
  );
}

export function globalCss(selector: string, rule: GlobalStyleRule): void {
  globalStyle(selector, { '@layer': { [cssLayer]: withLeading(rule) } });
}

export const media = {
  phone: '(max-width: 39.99rem)',
  narrowPhone: '(max-width: 25.99rem)',
  tablet: '(min-width: 40rem)',
  desktop: '(min-width: 64rem)',
  hover: '(hover: hover)',
  reducedMotion: '(prefers-reduced-motion: reduce)',
} as const;

/** Selectors for what the first-paint script and the build set on `<html>`. */
export const when = {
  sidebar: '[data-layout="sidebar"] &',
  topnav: '[data-layout="topnav"] &',
  light: '[data-theme="light"] &',
  dark: '[data-theme="dark"] &',
  rtl: '[dir="rtl"] &',
  /** Labels may be twice as long as the English ones. */
  translated: '&:not(:lang(en))',
} as const;

/** The smallest target for a finger. */
export const touch = '2.75rem';

export const layers = { floating: 10, bars: 20, banner: 30, skipLink: 40 } as const;

export const displayType: CSSProperties = {
  fontFamily: vars.font.display,
  fontWeight: vars.font.displayWeight,
  textTransform: vars.font.displayCase,
  letterSpacing: vars.font.displayTracking,
  lineHeight: 1.25,
};

export const panel: CSSProperties = {
  background: vars.color.surface,
  border: `1px solid ${vars.color.border}`,
  borderRadius: vars.radius.card,
};

export const oneLine: CSSProperties = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' };

export function clampLines(lines: number): CSSProperties {
  return { display: '-webkit-box', WebkitBoxOrient: 'vertical', WebkitLineClamp: lines, overflow: 'hidden' };
}

export const fill: CSSProperties = { position: 'absolute', inset: 0, inlineSize: '100%', blockSize: '100%' };

/** A strip that scrolls sideways, with room for its items' focus rings. */
export const strip: StyleRule = {
  position: 'relative',
  overflowX: 'auto',
  overscrollBehaviorX: 'contain',
  scrollbarWidth: 'none',
  padding: '0.3rem',
  margin: '-0.3rem',
  scrollPaddingInline: '0.3rem',
  '::-webkit-scrollbar': { display: 'none' },
};

export const hiddenFromSight: CSSProperties = {
  position: 'absolute',
  inlineSize: 1,
  blockSize: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
};

/** Stands behind a picture until it is drawn, dark enough for the white text over it. */
export const awaitingArt = `linear-gradient(rgb(6 5 14 / 0.6), rgb(6 5 14 / 0.8)) ${vars.color.brand}`;

/** Text on a picture is white in both schemes, because the picture does not change with them. */
export const onArt = { text: '#fff', shade: (alpha: number): string => `rgb(6 5 14 / ${alpha})` };

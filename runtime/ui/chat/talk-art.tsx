import type { ReactNode } from 'react';
import { vars } from '../theme.css.ts';

const { brand, brandSoft, onBrand, accent, onAccent, brandText } = vars.color;

/** Two speech bubbles, in the brand's colours. */
export function TalkArt({ className }: { className: string }): ReactNode {
  return (
    <svg viewBox="0 0 160 120" className={className} aria-hidden>
      <circle cx="80" cy="60" r="56" style={{ fill: brandSoft }} />
      <path
        d="M30 18h58a18 18 0 0 1 18 18v18a18 18 0 0 1-18 18H44L26 86V72a18 18 0 0 1-14-18V36a18 18 0 0 1 18-18z"
        style={{ fill: brand }}
      />
      <path d="M32 38h54M32 52h32" strokeWidth="6" strokeLinecap="round" style={{ stroke: onBrand }} />
      <path
        d="M90 56h44a16 16 0 0 1 16 16v10a16 16 0 0 1-12 16v13l-17-13H90a16 16 0 0 1-16-16V72a16 16 0 0 1 16-16z"
        style={{ fill: accent }}
      />
      <path d="M96 77h0m16 0h0m16 0h0" strokeWidth="9" strokeLinecap="round" style={{ stroke: onAccent }} />
      <path
        d="M130 14l3 9 9 3-9 3-3 9-3-9-9-3 9-3zM50 94l2 5 5 2-5 2-2 5-2-5-5-2 5-2z"
        style={{ fill: brandText }}
      />
    </svg>
  );
}

import type { ReactNode } from 'react';
import { type VipBadge as BadgeName, vipBadges } from '../../../schemas/loyalty.ts';
import { vars } from '../theme.css.ts';

type Shades = readonly [shine: string, light: string, mid: string, dark: string];

const gold: Shades = ['#fff6cf', '#ffd85e', '#e5a417', '#8f5a06'];
const silver: Shades = ['#ffffff', '#dde3ec', '#a3aebf', '#566074'];
const platinum: Shades = ['#f2feff', '#c4e9ef', '#7fb4c4', '#33586b'];
const bronze: Shades = ['#ffe2c4', '#e9a56c', '#b96f37', '#6b3717'];

/** A metal bears a star, and a stone is set in a metal. */
const materials: Record<BadgeName, { metal: Shades; stone?: Shades }> = {
  bronze: { metal: bronze },
  silver: { metal: silver },
  gold: { metal: gold },
  platinum: { metal: platinum },
  emerald: { metal: gold, stone: ['#d5ffe9', '#56e6a5', '#12a86b', '#06432e'] },
  sapphire: { metal: silver, stone: ['#dbeaff', '#6fadff', '#2a62e0', '#11246b'] },
  ruby: { metal: gold, stone: ['#ffdde3', '#ff6f8b', '#db1f4b', '#5c0a22'] },
  diamond: { metal: platinum, stone: ['#ffffff', '#c9f3ff', '#79c4f7', '#2b2a78'] },
};

function Star({ shades: [shine, light] }: { shades: Shades }): ReactNode {
  return [0, 72, 144, 216, 288].map((angle) => (
    <g key={angle} transform={`rotate(${angle} 60 58)`}>
      <path d="M60 58V41l-4.4 11z" fill={shine} />
      <path d="M60 58V41l4.4 11z" fill={light} />
    </g>
  ));
}

function Stone({ shades: [shine, light, mid] }: { shades: Shades }): ReactNode {
  return (
    <>
      <path d="M50 45h20l8 10-18 21-18-21z" fill={mid} />
      <path d="M50 45l3 10H42zm20 0-3 10h11zM53 55h14l-7 21z" fill={light} />
      <path d="M60 45l7 10H53z" fill={shine} />
    </>
  );
}

/** The left one, with its lowest feather first. */
function Wing({ feathers, shades: [, light, mid, dark] }: { feathers: number; shades: Shades }): ReactNode {
  return Array.from({ length: feathers }, (_, index) => (
    <path
      key={index}
      d="M0 0C-8-9-24-9-36-3-26 6-10 8 0 0z"
      transform={`translate(42 ${76 - index * 5}) rotate(${index * 13 - 8}) scale(${0.8 + index * 0.1})`}
      fill={index % 2 === feathers % 2 ? mid : light}
      stroke={dark}
      strokeWidth="0.8"
    />
  ));
}

/** A level's picture. Higher ones gain wings and a crown, and the ribbon is in the brand's colours. */
export function VipBadge({ badge, className }: { badge: BadgeName; className?: string }): ReactNode {
  const place = vipBadges.indexOf(badge);
  const { metal, stone } = materials[badge];
  const [shine, light, mid, dark] = metal;
  const wing = <Wing feathers={place === 0 ? 0 : Math.min(5, 2 + Math.floor(place / 2))} shades={metal} />;
  return (
    <svg viewBox="0 0 120 112" className={className} aria-hidden data-badge={badge} strokeLinejoin="round">
      <path d="M44 76l-9 28 12-3 7 9 6-22 6 22 7-9 12 3-9-28z" style={{ fill: vars.color.brand }} />
      <path d="M49 80l-6.5 22 4.5-1 7-19zm22 0 6.5 22-4.5-1-7-19z" style={{ fill: vars.color.accent }} />
      {wing}
      <g transform="matrix(-1 0 0 1 120 0)">{wing}</g>
      {place > 2 && (
        <>
          <path d="M45 32l-4-19 11 8 8-15 8 15 11-8-4 19z" fill={light} stroke={dark} />
          <path d="M60 6l8 15 11-8-4 19H60z" fill={mid} />
          <path
            d="M41 13h0M60 6h0M79 13h0"
            stroke={stone?.[1] ?? light}
            strokeWidth="6"
            strokeLinecap="round"
          />
        </>
      )}
      <path d="M60 24l29 15v37L60 94 31 76V39z" fill={mid} stroke={dark} strokeWidth="1.5" />
      <path d="M60 24v70L31 76V39z" fill={light} />
      <path d="M60 24v34L31 39z" fill={shine} />
      <path d="M60 32l22 11.5v28.5L60 85.5 38 72V43.5z" fill={stone?.[3] ?? dark} />
      <path d="M60 32l22 11.5L38 68V43.5z" fill="#fff" opacity="0.13" />
      {stone ? <Stone shades={stone} /> : <Star shades={metal} />}
      {place > 1 && <path d="M84 32l1.6 6.4L92 40l-6.4 1.6L84 48l-1.6-6.4L76 40l6.4-1.6z" fill="#fff" />}
    </svg>
  );
}

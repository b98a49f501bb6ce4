import { type ReactNode, useId } from 'react';
import type { PrizeStageProps } from '../../lib/prize-stage.ts';
import { PrizeFace } from '../../ui/reward/prize-face.tsx';
import { Sparks } from '../../ui/reward/sparks.tsx';
import { picture } from '../../ui/reward/stage.css.ts';
import * as styles from './golden-egg.css.ts';

/** Where the shell breaks, from one side to the other. */
const seam = 'M-68 10L-46-4-26 16-2-6 22 16 44-4 68 10';

/** A hammer strikes twice, the shell's top flies off, and the prize rises from it. */
export function GoldenEgg({ prizes, place, isStill, onRevealed }: PrizeStageProps): ReactNode {
  const shell = useId();
  const prize = place === undefined ? undefined : prizes[place];
  const gold = `url(#${shell})`;
  return (
    <svg
      className={picture}
      viewBox="-160 -150 320 300"
      data-state={prize && (isStill ? 'open' : 'opening')}
      aria-hidden
    >
      <radialGradient id={shell} gradientUnits="userSpaceOnUse" cx={-24} cy={-24} r={140}>
        <stop stopColor="#fff6c8" />
        <stop offset="0.35" stopColor="#f9cb45" />
        <stop offset="0.75" stopColor="#c9860f" />
        <stop offset="1" stopColor="#8a5406" />
      </radialGradient>
      {prize?.reward && !isStill && <Sparks delayMs={1000} />}
      <ellipse cy={122} rx={86} ry={13} fill="#000" opacity={0.35} />
      <path d="M-62 96H62L76 118Q0 134-76 118Z" fill="#8f1626" />
      <ellipse cy={96} rx={62} ry={13} fill="#c9283a" />
      <g className={styles.egg}>
        <ellipse cy={10} rx={66} ry={13} fill="#7a4a05" />
        <g className={styles.prize} color="#5b3703" onAnimationEnd={onRevealed}>
          <circle r={52} fill="#fff6dc" stroke="#f9cb45" strokeWidth={6} />
          <g transform="scale(1.5)">{prize && <PrizeFace reward={prize.reward} />}</g>
        </g>
        <path d={`${seam}C74 62 46 102 0 102S-74 62-68 10Z`} fill={gold} stroke={gold} />
        <g className={styles.lid}>
          <path d={`${seam}C62-44 34-86 0-86S-62-44-68 10Z`} fill={gold} stroke={gold} />
          <path
            d="M-44-22Q-38-54-16-68"
            fill="none"
            stroke="#fff"
            strokeOpacity={0.75}
            strokeWidth={7}
            strokeLinecap="round"
          />
        </g>
        <path d={seam} fill="none" stroke="#6b3f03" strokeWidth={3} className={styles.crack} />
      </g>
      <g transform="translate(138 -22) rotate(38)">
        <g className={styles.hammer}>
          <rect x={-98} y={-5} width={100} height={10} rx={5} fill="#c98a4b" />
          <rect x={-120} y={-25} width={30} height={50} rx={7} fill="#d6283a" />
          <path d="M-120-15h30M-120 15h30" stroke="#f9cb45" strokeWidth={4} />
        </g>
      </g>
    </svg>
  );
}

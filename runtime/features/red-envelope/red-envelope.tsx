import { type ReactNode, useId } from 'react';
import type { PrizeStageProps } from '../../lib/prize-stage.ts';
import { PrizeFace } from '../../ui/reward/prize-face.tsx';
import { Sparks } from '../../ui/reward/sparks.tsx';
import { picture } from '../../ui/reward/stage.css.ts';
import * as styles from './red-envelope.css.ts';

const flap = 'M-74 0H74V18Q40 58 0 62Q-40 58-74 18Z';
const gold = '#f7c95c';
const waves = [118, 136, 154].map(
  (y, row) => `M-74 ${y}${(row % 2 ? 'q18.5 14 37 0' : 'q18.5-14 37 0').repeat(4)}`,
);

/** The seal breaks, the flap lifts, and a card with the prize slides out. */
export function RedEnvelope({ prizes, place, isStill, onRevealed }: PrizeStageProps): ReactNode {
  const paper = useId();
  const prize = place === undefined ? undefined : prizes[place];
  return (
    <svg
      className={picture}
      viewBox="-160 -150 320 300"
      data-state={prize && (isStill ? 'open' : 'opening')}
      aria-hidden
    >
      <linearGradient id={paper} x2="0.6" y2="1">
        <stop stopColor="#f0433a" />
        <stop offset="1" stopColor="#a90f1f" />
      </linearGradient>
      {prize?.reward && !isStill && <Sparks delayMs={1100} />}
      <g className={styles.whole}>
        <g transform="translate(0 -88)">
          <path d={flap} fill="#8c0c19" className={styles.openFlap} />
          <path d="M-74 0H74V170H-74Z" fill="#6f0813" />
          <g className={styles.card} color="#a90f1f" onAnimationEnd={onRevealed}>
            <rect x={-62} y={6} width={124} height={150} rx={8} fill="#fff6dc" />
            <rect x={-56} y={12} width={112} height={138} rx={5} fill="none" stroke={gold} strokeWidth={2} />
            <g transform="translate(0 58) scale(1.7)">{prize && <PrizeFace reward={prize.reward} />}</g>
          </g>
          <path d="M-74 0Q0 34 74 0V168q0 12-12 12H-62q-12 0-12-12Z" fill={`url(#${paper})`} />
          <path d={waves.join('')} fill="none" stroke={gold} strokeOpacity={0.45} strokeWidth={2} />
          <path d={flap} fill="#d9262c" stroke={gold} strokeWidth={2} className={styles.closedFlap} />
          <g transform="translate(0 62)">
            <g className={styles.seal}>
              <circle r={23} fill={gold} />
              <circle r={18} fill="none" stroke="#b9801c" strokeWidth={2} />
              <path d="M0-10 10 0 0 10-10 0Z" fill="#b3131f" />
            </g>
          </g>
        </g>
      </g>
    </svg>
  );
}

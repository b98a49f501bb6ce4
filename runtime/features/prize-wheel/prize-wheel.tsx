import type { ReactNode } from 'react';
import type { PrizeStageProps } from '../../lib/prize-stage.ts';
import { PrizeFace } from '../../ui/reward/prize-face.tsx';
import { Sparks } from '../../ui/reward/sparks.tsx';
import { picture } from '../../ui/reward/stage.css.ts';
import * as styles from './prize-wheel.css.ts';

const radius = 120;
const wholeTurns = 5;
const gold = '#f7c95c';

/** The slice that points up. */
function slicePath(count: number): string {
  const half = Math.PI / count;
  const [x, y] = [radius * Math.sin(half), -radius * Math.cos(half)];
  return `M0 0L${-x} ${y}A${radius} ${radius} 0 0 1 ${x} ${y}Z`;
}

/** It stops at the middle of the drawn slice, so it never acts out a near miss. */
export function PrizeWheel({ prizes, place, isStill, onRevealed }: PrizeStageProps): ReactNode {
  const step = 360 / prizes.length;
  const isSpinning = place !== undefined && !isStill;
  const turn = place === undefined ? 0 : wholeTurns * 360 - place * step;
  // Two colours take turns, and an odd last slice has the third.
  const colourOf = (index: number): number =>
    index === prizes.length - 1 && index % 2 === 0 ? 2 : index % 2;
  return (
    <svg className={picture} viewBox="-160 -150 320 300" aria-hidden>
      <circle r={radius + 15} fill="#8a5406" />
      <circle r={radius + 7} fill="none" stroke={gold} strokeWidth={13} />
      {Array.from({ length: 24 }, (_, index) => (
        <circle key={index} cy={-radius - 7} r={3} fill="#fff" transform={`rotate(${index * 15})`} />
      ))}
      <g
        className={isSpinning ? styles.spinning : undefined}
        style={{ transform: `rotate(${turn}deg)` }}
        onAnimationEnd={onRevealed}
      >
        {prizes.map(({ reward }, index) => (
          <g
            key={index}
            className={styles.slices[colourOf(index)]}
            transform={`rotate(${index * step})`}
            data-part="slice"
          >
            <path d={slicePath(prizes.length)} stroke="#8a5406" />
            <g transform="translate(0 -86)">
              <PrizeFace reward={reward} />
            </g>
          </g>
        ))}
      </g>
      <circle r={22} fill={gold} stroke="#8a5406" strokeWidth={3} />
      <circle r={8} fill="#8a5406" />
      <path d="M-13-146H13L0-113Z" fill="#e0303c" stroke="#fff" strokeWidth={3} strokeLinejoin="round" />
      {isSpinning && prizes[place]?.reward && <Sparks delayMs={styles.spinMs - 900} />}
    </svg>
  );
}

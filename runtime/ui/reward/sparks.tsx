import type { ReactNode } from 'react';
import { sparks } from './stage.css.ts';

const star = 'M0-8 2-2 8 0 2 2 0 8-2 2-8 0-2-2Z';
const colours = ['#ffe28a', '#fff', '#ffb03a'];

/** A burst around an SVG's origin, for a win alone. */
export function Sparks({ delayMs }: { delayMs: number }): ReactNode {
  return (
    <g className={sparks} style={{ animationDelay: `${delayMs}ms` }}>
      {Array.from({ length: 18 }, (_, index) => (
        <path
          key={index}
          d={star}
          fill={colours[index % colours.length]}
          transform={`rotate(${index * 20}) translate(0 ${84 + (index % 3) * 20}) scale(${1.3 - (index % 2) * 0.5})`}
        />
      ))}
    </g>
  );
}

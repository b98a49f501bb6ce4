import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { qr } from './qr-code.css.ts';

/** Black on white in both schemes, inside the margin of four modules that scanners expect. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  const picture =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">` +
    `<path fill="#fff" d="M0 0h${size}v${size}H0z"/><path d="${squares.join('')}"/></svg>`;
  return <img className={qr} alt={label} src={`data:image/svg+xml,${encodeURIComponent(picture)}`} />;
}

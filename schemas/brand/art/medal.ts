import type { ArtColors } from '../tokens.ts';
import { type Tone, flat, gold, plainColors, polished, round, toneOf } from './paint.ts';
import { sparkle, starOutline } from './props.ts';
import { dashedRing, disc, fill, mirrored, picture, place, solid, stroke } from './svg.ts';

const silver: Tone = ['#fff', '#cdd3e0', '#8892a8', '#445'];
const bronze: Tone = ['#fdb', '#d84', '#942', '#420'];

/** The medal of a podium's first, second or third place, on a ribbon in the brand's colours. 120 by 140. */
export function composeMedal(rank: number, colors: ArtColors): string {
  const metal = [gold, silver][rank - 1] ?? bronze;
  const { glow, accent } = plainColors(colors);
  const ribbon = mirrored(
    fill('M18-88h32L14-30h-32z', flat(toneOf(glow))) + fill('M30-88h8L2-30h-8z', accent),
  );
  const face =
    solid(disc(0, 0, 45), metal, 3, polished(metal)) +
    fill(disc(0, 0, 36), round(metal)) +
    stroke(disc(0, 0, 36), metal[2], 2) +
    dashedRing(40.5, 28, metal[0], 2) +
    place(solid(starOutline, metal, 5), 0, 0, 0.52);
  return picture(120, 140, 'xMidYMid', place(ribbon + face, 60, 88) + sparkle(96, 58, 13));
}

import type { ItemPicture } from '../../points.ts';
import type { ArtColors } from '../tokens.ts';
import { rollsFor } from './chance.ts';
import { backpack, headphones, mug, phone, shirt, speaker, voucher, watch } from './motifs/goods.ts';
import type { Motif } from './motifs/motif.ts';
import { down, ivory, mix, plainColors, radial, toneOf } from './paint.ts';
import { glow, sparkle } from './props.ts';
import { around, fill, oval, picture, place, repeat, stroke } from './svg.ts';
import { motifs } from './themes.ts';

const goods: Record<ItemPicture, Motif> = {
  headphones,
  watch,
  phone,
  speaker,
  mug,
  shirt,
  backpack,
  voucher,
  gift: motifs.gift[0],
  football: motifs.football[0],
  controller: motifs.controller[0],
  chips: motifs.chips[0],
  coins: motifs.coins[0],
  chest: motifs.chest[0],
};

/** An item of the points mall on a lit stand, 400 by 320, in the brand's colours. */
export function composeItem(name: ItemPicture, colors: ArtColors): string {
  const { deep, mid, glow: light, accent } = plainColors(colors);
  const roll = rollsFor(name);
  const main = toneOf(accent);
  const second = accent === light ? ivory : toneOf(light);
  const tint = mix(mid, accent, roll(0, 30) / 100);
  const backdrop =
    fill('M0 0h400v320H0z', radial(tint, mix(tint, deep, 0.45), mix(mid, deep, 0.85))) +
    place(around(roll(10, 16), fill('M0 0-26-300h52z', '#ffffff0d')), 200, 150, 1, roll(0, 30)) +
    glow(200, 145, 150, 135, light);
  const stand =
    fill('M70 278v42h260v-42z', down(mix(mid, deep, 0.5), deep)) +
    stroke(oval(200, 278, 130, 22), light, 2, down(mix(mid, deep, 0.3), mix(mid, light, 0.5))) +
    glow(200, 276, 100, 14, deep);
  const sparkles = repeat(4, (at) =>
    sparkle(200 + (at % 2 ? 1 : -1) * roll(125, 175), roll(30, 230), roll(6, 14)),
  );
  const subject = place(goods[name](main, second, 0), 200, 148, 1.1, roll(-7, 7));
  return picture(400, 320, 'xMidYMid slice', backdrop + stand + subject + sparkles);
}

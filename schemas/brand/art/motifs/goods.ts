import { across, coal, down, flat, gold, ivory, polished, round } from '../paint.ts';
import { gloss, orb, star } from '../props.ts';
import { around, box, disc, fill, mirrored, oval, place, repeat, solid, stroke, tube } from '../svg.ts';
import type { Motif } from './motif.ts';

export const headphones: Motif = (main, second) =>
  tube('M-72 20C-84-118 84-118 72 20', coal, 13) +
  tube('M-46-68Q0-100 46-68', second, 20) +
  mirrored(
    solid(box(50, 42, 28, 92, 14), coal) +
      solid(box(78, 42, 40, 78, 19), main, 4, round(main)) +
      stroke('M86 22v40', '#fff9', 4) +
      solid(box(73, -4, 16, 24, 5), ivory, 2, polished(ivory)),
  );

export const watch: Motif = (main, second) =>
  solid('M-36-50-28-100H28L36-50V50L28 100H-28L-36 50z', main) +
  stroke('M-22-92-26-62M22-92 26-62M-22 92-26 62M22 92 26 62', '#fff7', 2) +
  solid(box(68, 0, 16, 22, 4), gold, 2) +
  solid(disc(0, 0, 64), ivory, 6, polished(ivory)) +
  stroke(disc(0, 0, 52), coal[3], 3, round(coal)) +
  around(12, stroke('M0-45v7', gold[1], 4)) +
  stroke('M-20-16 0 0 28-26', '#fff', 6) +
  stroke('M3-9-12 36', second[0], 2.5) +
  orb(0, 0, 6, gold) +
  gloss(-24, -32, 18);

export const phone: Motif = (main, second) =>
  place(
    solid(box(0, 0, 92, 176, 18), main, 5) +
      solid(box(-16, -58, 42, 42, 12), coal, 2) +
      orb(-25, -67, 8, coal) +
      orb(-8, -50, 8, coal),
    -40,
    0,
    1,
    -12,
  ) +
  place(
    solid(box(0, 0, 96, 182, 18), coal, 5) +
      fill(box(0, 0, 84, 170, 13), flat(second)) +
      fill('M-42 30Q0-20 42 14V72q0 13-13 13h-58q-13 0-13-13z', flat(main)) +
      place(star(), 0, -24, 0.5) +
      fill(box(0, -74, 28, 8, 4), coal[3]) +
      stroke('M-14 76h28', '#fff', 3),
    34,
    4,
    1,
    8,
  );

export const speaker: Motif = (main, second) =>
  tube('M-44-40C-44-92 44-92 44-40', second, 9) +
  solid(box(0, 18, 204, 116, 40), main, 8, round(main)) +
  mirrored(
    stroke(disc(48, 22, 38), polished(ivory), 5, round(coal)) +
      stroke(disc(48, 22, 25), '#fff3', 3) +
      orb(48, 22, 13, second),
  ) +
  repeat(3, (at) => orb(at * 16 - 16, -26, 4, ivory));

export const mug: Motif = (main) =>
  repeat(3, (at) => place(stroke('M0 0c-14-14 14-20 0-38', '#fff9', 6), at * 30 - 46, -62 - (at % 2) * 6)) +
  tube('M44-14C108-28 108 62 40 52', main, 15) +
  solid('M-80-38H48V58q0 32-36 32h-56q-36 0-36-32z', main, 5, across(main[2], main[0], main[1], main[2])) +
  solid(oval(-16, -38, 64, 15), ivory, 1) +
  fill(oval(-16, -36, 54, 9), down('#210', '#742')) +
  place(star(ivory), -16, 32, 0.62);

export const shirt: Motif = (main, second) =>
  solid('M-26-84Q0-70 26-84L66-70 104-20 70 4 56-14V88H-56V-14L-70 4-104-20-66-70z', main, 5, round(main)) +
  mirrored(fill('M104-20 70 4 63-5 97-29z', second[1]) + stroke('M56-14 60-66', '#0003', 2)) +
  fill('M-55 20H55V44H-55z', flat(second)) +
  fill('M-55 50H55v6H-55z', '#fffc') +
  stroke('M-26-83Q0-70 26-83L0-50z', ivory[1], 7, main[3]) +
  place(star(), 28, -22, 0.3);

export const backpack: Motif = (main, second) =>
  tube('M-20-74C-20-108 20-108 20-74', coal, 7) +
  mirrored(solid(box(68, 46, 30, 62, 12), second)) +
  solid('M-66 72V-16C-66-104 66-104 66-16V72q0 18-18 18h-96q-18 0-18-18z', main, 6, round(main)) +
  stroke('M-50 0V-14C-50-82 50-82 50-14V0', main[3], 3) +
  solid(box(0, 46, 96, 62, 14), second) +
  stroke('M-38 32h76', second[3], 4) +
  solid(box(24, 42, 8, 20, 3), gold, 1) +
  place(star(ivory), 0, -22, 0.42);

const stub = 'M-96-52H96v36a16 16 0 0 0 0 32v36H-96V16a16 16 0 0 0 0-32z';

export const voucher: Motif = (main, second) =>
  place(solid(stub, second), -2, -24, 0.95, -20) +
  place(
    solid(stub, main, 5) +
      stroke(box(-18, 0, 108, 78, 8), '#fffa', 2.5) +
      repeat(7, (at) => fill(disc(52, at * 14 - 42, 2.5), main[3])) +
      place(star(), -18, 0, 0.62),
    2,
    26,
    1,
    4,
  );

import { randomInt } from 'node:crypto';

/** Pen strokes in a box of 20 by 32, since a server may have no font. 0 and 1 are left out: they read as letters. */
const strokes: Readonly<Record<string, string>> = {
  2: 'M2 8C2-2 19-2 18 9C17 17 6 23 2 32H19',
  3: 'M2 4C9-3 19 1 17 9C16 13 12 15 8 15C22 15 22 32 9 32C6 32 3 31 1 28',
  4: 'M15 32V0L0 22H20',
  5: 'M17 0H4L3 14C12 9 19 14 19 22C19 33 6 35 1 28',
  6: 'M16 1C6-2 1 8 1 20C1 36 19 35 19 22C19 11 4 10 1 21',
  7: 'M1 0H19C13 10 9 20 7 32',
  8: 'M10 15C-1 12 1 0 10 0C19 0 21 12 10 15C-3 19-1 32 10 32C21 32 23 19 10 15',
  9: 'M4 31C14 34 19 24 19 12C19-4 1-3 1 10C1 21 16 22 19 11',
};
const digits = Object.keys(strokes);
const [width, height, length] = [180, 60, 5];

const between = (min: number, max: number): number => randomInt(min, max + 1);
const ink = (): string => `hsl(${between(0, 359)},55%,${between(18, 28)}%)`;

/** Digits only: every keyboard has them, in whatever script. */
export function newCaptchaAnswer(): string {
  return Array.from({ length }, () => digits[randomInt(digits.length)]).join('');
}

function drawDigit(digit: string, index: number): string {
  const place = `translate(${26 + index * 32 + between(-3, 3)} ${30 + between(-6, 6)})`;
  const bend = `rotate(${between(-16, 16)}) skewX(${between(-9, 9)}) scale(${between(92, 112) / 100})`;
  return `<path d="${strokes[digit]}" transform="${place} ${bend} translate(-10 -16)"
    stroke="${ink()}" stroke-width="3.4"/>`;
}

function drawThread(): string {
  const y = (): number => between(4, height - 4);
  return `<path d="M0 ${y()}C60 ${y()} 120 ${y()} ${width} ${y()}" stroke="${ink()}" stroke-width="1.1"/>`;
}

function drawBlot(): string {
  return `<circle cx="${between(0, width)}" cy="${between(0, height)}" r="${between(3, 16)}"
    fill="hsl(${between(0, 359)},60%,86%)"/>`;
}

/** A PNG, dark on light in every theme. */
export async function drawCaptcha(answer: string): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
    fill="none" stroke-linecap="round" stroke-linejoin="round">
    <rect width="${width}" height="${height}" fill="#f6f5f1"/>
    ${Array.from({ length: 14 }, drawBlot).join('')}
    ${Array.from(answer, drawDigit).join('')}
    ${Array.from({ length: 3 }, drawThread).join('')}
  </svg>`;
  // The native library takes a while to load, and many servers never draw a captcha.
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(svg)).removeAlpha().png().toBuffer();
}

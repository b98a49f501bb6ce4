// Copies the fonts that sites use from Fontsource, a dev dependency, to dist/fonts, with an index and their licences.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import subsetFont from 'subset-font';
import { describeLanguage, namedLanguageTags } from '../../schemas/languages.ts';
import { fontNames } from '../../schemas/merchant.ts';
import { currencyCodes, currencySymbol } from '../../schemas/rules/currencies.ts';
import { packageRoot } from '../package-root.ts';
import {
  type Face,
  type FontIndex,
  fontIndexFile,
  fontsFolder,
  holdsAny,
  spansOf,
  themeSubsets,
} from '../site/font-index.ts';
import { scriptFonts } from '../theme/script-fonts.ts';

const require = createRequire(import.meta.url);

/** The fonts that have no variable edition, and the file that serves each range of weights. */
const fixedWeights: Readonly<Record<string, Record<string, string>>> = {
  'noto-sans-myanmar': { '400': '100 549', '700': '550 900' },
};

/** Of the hundred or more slices of a Chinese, Japanese or Korean font, the last hold the commonest characters. */
const commonSlices = 20;

/**
 * No text is lighter than regular. Without those weights the Latin file of these is a third smaller; the
 * others' is not.
 */
const trimmed: readonly string[] = ['inter', 'oswald', 'sora'];

type SourceFace = Face & { source: string };

function readFont(name: string): { licence: string; faces: SourceFace[] } {
  const fixed = fixedWeights[name];
  const folder = dirname(require.resolve(`@fontsource${fixed ? '' : '-variable'}/${name}/LICENSE`));
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const ranges: Record<string, string> = JSON.parse(read('unicode.json'));
  const styles = fixed ?? { wght: /font-weight: (\d+ \d+);/.exec(read('wght.css'))?.[1] };

  const faces = Object.entries(ranges).flatMap(([part, unicodeRange]) =>
    Object.entries(styles).map(([style, weights]) => {
      if (!weights) throw new Error(`The font ${name} names no range of weights`);
      const stem = `${name}-${part.replace(/[[\]]/g, '')}`;
      return {
        subset: part.startsWith('[') ? 'slice' : part,
        unicodeRange,
        weights,
        file: `${stem}${fixed ? `-${style}` : ''}.woff2`,
        source: join(folder, 'files', `${stem}-${style}-normal.woff2`),
      };
    }),
  );
  const licence = `${name}-OFL.txt`;
  copyFileSync(join(folder, 'LICENSE'), join(fontsFolder, licence));
  return { licence, faces };
}

function copy({ source, ...face }: SourceFace): Face {
  copyFileSync(source, join(fontsFolder, face.file));
  return face;
}

async function withoutLightWeights({ source, ...face }: SourceFace): Promise<Face> {
  const max = Number(face.weights.split(' ')[1]);
  const points = spansOf(face).flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, at) => first + at),
  );
  const text = String.fromCodePoint(...points);
  const options = {
    targetFormat: 'woff2',
    variationAxes: { wght: { min: 400, max, default: 400 } },
  } as const;
  writeFileSync(join(fontsFolder, face.file), await subsetFont(readFileSync(source), text, options));
  // It still declares the whole range: a browser joins a family's files only where their ranges are the same.
  return face;
}

/** A face of a few characters, which costs a visitor a kilobyte or two. */
async function cut(from: SourceFace, text: string, subset: string): Promise<Face> {
  const characters = [...new Set(text)].filter((character) => holdsAny(from, character));
  const points = characters.map((character) => (character.codePointAt(0) ?? 0).toString(16));
  const file = from.file.replace('.woff2', `-${subset === 'names' ? subset : points.join('-')}.woff2`);
  const axes = from.source.includes('-wght-') ? { variationAxes: { wght: 600 } } : {};
  const bytes = await subsetFont(readFileSync(from.source), characters.join(''), {
    targetFormat: 'woff2',
    ...axes,
  });
  writeFileSync(join(fontsFolder, file), bytes);
  return { subset, unicodeRange: points.map((point) => `U+${point}`).join(), weights: '100 900', file };
}

function catalogueText(tag: string): string {
  const folder = join(packageRoot, 'locales', tag);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
  return files.map((file) => readFileSync(join(folder, file), 'utf8')).join('');
}

rmSync(fontsFolder, { recursive: true, force: true });
mkdirSync(fontsFolder, { recursive: true });
const index: FontIndex = {};
for (const name of fontNames) {
  const { licence, faces } = readFont(name);
  const used = faces.filter(({ subset }) => themeSubsets.includes(subset));
  const kept = used.map(async (face) =>
    face.subset === 'latin' && trimmed.includes(name) ? withoutLightWeights(face) : copy(face),
  );
  index[name] = { licence, faces: await Promise.all(kept) };
}

const signs = new Set(currencyCodes().map(currencySymbol));
for (const [script, { name, subset }] of Object.entries(scriptFonts)) {
  const { licence, faces } = readFont(name);
  const languages = namedLanguageTags.map(describeLanguage).filter((language) => language.script === script);
  const names = languages.map((language) => language.name).join('');
  const own = faces.filter((face) => face.subset === (subset ?? 'slice'));
  // Whole, those four fonts would be 18 MB. The rare slices go, unless a catalogue needs them.
  const needed = new Set(subset ? '' : languages.map(({ tag }) => catalogueText(tag)).join(''));
  const kept = own.filter((face, at) => at >= own.length - commonSlices || holdsAny(face, needed)).map(copy);

  const heaviest = own.filter(({ weights }) => weights.endsWith('900'));
  for (const face of heaviest) {
    if (holdsAny(face, names)) kept.push(await cut(face, names, 'names'));
    for (const sign of subset ? signs : []) {
      if (holdsAny(face, sign) && !/[\u20a0-\u20cf]/.test(sign)) kept.push(await cut(face, sign, sign));
    }
  }
  index[name] = { licence, faces: kept };
}
writeFileSync(fontIndexFile, JSON.stringify(index));

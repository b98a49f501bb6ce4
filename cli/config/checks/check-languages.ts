import { describeLanguage } from '../../../schemas/languages.ts';
import { listOf, quote } from '../../diagnostics/wording.ts';
import { hasCatalogue } from '../messages.ts';
import { type Shape, childShape, shapeFor } from '../shape.ts';
import { merchantShape } from '../shapes.generated.ts';
import { type Path, type Tree, childrenOf, formatPath } from '../tree.ts';
import type { Subject } from './subject.ts';

/** The path of every key that is a language, wherever the schema has one. */
function languageKeys(tree: Tree, shape: Shape | undefined, path: Path): Path[] {
  const isByLanguage = shapeFor(shape, 'object')?.propertyNames?.kind === 'language';
  return childrenOf(tree).flatMap(([step, child]) =>
    isByLanguage ? [[...path, step]] : languageKeys(child, childShape(shape, step), [...path, step]),
  );
}

export function checkLanguages(
  { config, tree, merchant, isSound, error, warn }: Subject,
  root: string,
): void {
  const { default: main, supported } = merchant.languages;
  for (const tag of supported.filter((language) => !hasCatalogue(root, language))) {
    const index = config.languages?.supported?.indexOf(tag);
    warn(index === undefined ? 'languages.default' : `languages.supported[${index}]`, {
      code: 'no-catalogue',
      message: `${quote(tag)} (${describeLanguage(tag).name}) has no translations, so its texts fall back to English.`,
      hint: `Add yours as locales/${tag}/<namespace>.json, or start with "livery locales export ${tag}".`,
    });
  }

  if (!isSound('languages.supported')) return;
  if (!supported.includes(main)) {
    error('languages.default', {
      code: 'default-not-supported',
      message: `The default language ${quote(main)} is not in "languages.supported".`,
      hint: `Add it there, or choose ${listOf(supported)}.`,
    });
  }
  for (const path of languageKeys(tree, merchantShape, [])) {
    const tag = String(path.at(-1));
    // Overrides of `pt` also serve `pt-BR`.
    const isInherited = path[0] === 'languages' && supported.some((other) => other.startsWith(`${tag}-`));
    if (supported.includes(tag) || tag === main || isInherited) continue;
    warn(formatPath(path), {
      code: 'language-not-enabled',
      message: `${quote(tag)} is not one of the site’s languages, so this text is not used.`,
      hint: 'Add it to "languages.supported", or remove the text.',
      atKey: true,
    });
  }
}

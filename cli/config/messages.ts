import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { canonicalTag, describeLanguage } from '../../schemas/languages.ts';
import type { ResolvedMerchant } from '../../schemas/merchant.ts';
import { type Messages, isStaffNamespace } from '../../schemas/page.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { didYouMean, quote } from '../diagnostics/wording.ts';
import { namesIn } from '../files.ts';
import { withEnglish } from '../locales/plurals.ts';
import { packageRoot } from '../package-root.ts';
import { readMessages } from './checks/check-messages.ts';
import { nameInRoot } from './read/find-file.ts';
import { readJson } from './read/read-json.ts';
import { nestDottedKeys } from './spell/spell-tree.ts';

export interface Catalogue {
  messages: Messages;
  diagnostics: Diagnostic[];
}

const packageLocales = join(packageRoot, 'locales');

/** Each file is read once, until it changes: `dev` outlives many edits. */
const catalogues = new Map<string, Catalogue & { stamp: string }>();

function remembered(path: string, read: () => Catalogue): Catalogue {
  const { mtimeMs, ctimeMs, size } = statSync(path, { throwIfNoEntry: false }) ?? {};
  const stamp = `${mtimeMs} ${ctimeMs} ${size}`;
  const known = catalogues.get(path);
  if (known?.stamp === stamp) return known;
  const catalogue = { ...read(), stamp };
  catalogues.set(path, catalogue);
  return catalogue;
}

/** The tags whose texts serve a language, widest first: `pt`, then `pt-BR`. Urdu does not serve Roman Urdu. */
function lineage(tag: string): string[] {
  const wider = tag.split('-').map((_, index, parts) => parts.slice(0, index + 1).join('-'));
  return wider.filter(
    (other) => other === tag || describeLanguage(other).script === describeLanguage(tag).script,
  );
}

/** A language's files in a `locales` folder, where its own folder may be spelt in any letter case. */
export function filesOf(locales: string, tag: string): string[] {
  const folders = namesIn(locales).filter((name) => canonicalTag(name) === tag);
  return folders.flatMap((folder) =>
    namesIn(join(locales, folder))
      .filter((name) => /^[^.].*\.json$/.test(name))
      .map((name) => join(locales, folder, name)),
  );
}

function packageMessages(tag: string, namespace: string): Messages {
  const path = join(packageLocales, tag, `${namespace}.json`);
  const read = (): Messages => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});
  return remembered(path, () => ({ messages: read(), diagnostics: [] })).messages;
}

/** Every built-in text that an operator can reword, by namespace. */
export function englishMessages(): Messages {
  const namespaces = filesOf(packageLocales, 'en')
    .map((path) => basename(path, '.json'))
    .filter((namespace) => !isStaffNamespace(namespace));
  return Object.fromEntries(namespaces.map((namespace) => [namespace, packageMessages('en', namespace)]));
}

/** The operator's own files that a language's texts are made from, in the order that they apply. */
export function operatorFiles(root: string, tag: string): string[] {
  const locales = join(root, 'locales');
  if (locales === packageLocales || !existsSync(locales)) return [];
  return [...new Set(['en', ...lineage(tag)])].flatMap((language) => filesOf(locales, language));
}

export function readOperatorFile(root: string, path: string): Catalogue {
  return remembered(path, () => {
    const english = englishMessages();
    const namespace = basename(path, '.json');
    const model = Object.hasOwn(english, namespace) ? english[namespace] : undefined;
    if (typeof model !== 'object') {
      const hint = didYouMean(
        basename(path),
        Object.keys(english).map((name) => `${name}.json`),
      );
      const message = `${quote(namespace)} is not a namespace, so this file is not used.`;
      const file = nameInRoot(root, path);
      return {
        messages: {},
        diagnostics: [{ severity: 'warning', code: 'unknown-message', file, message, hint }],
      };
    }
    const { tree, diagnostics } = readJson(root, path);
    return {
      messages: tree ? readMessages(nestDottedKeys(tree), model, diagnostics, [namespace]) : {},
      diagnostics,
    };
  });
}

export function hasCatalogue(root: string, tag: string): boolean {
  const isShipped = (language: string): boolean => existsSync(join(packageLocales, language));
  return lineage(tag).some(
    (language) => isShipped(language) || filesOf(join(root, 'locales'), language).length > 0,
  );
}

function mergeMessages(under: Messages, over: Messages): Messages {
  const merged = { ...under };
  for (const [key, value] of Object.entries(over)) {
    const base = merged[key];
    merged[key] = typeof base === 'object' && typeof value === 'object' ? mergeMessages(base, value) : value;
  }
  return merged;
}

type Overrides = ResolvedMerchant['languages']['overrides'];

/** The package's texts, under the operator's: those of `<root>/locales`, then the merchant's overrides. */
function layered(root: string, overrides: Overrides, tags: readonly string[], namespace: string): Messages {
  const locales = join(root, 'locales');
  const operators = tags.flatMap((tag) => {
    const own = locales === packageLocales ? [] : filesOf(locales, tag);
    const override = overrides[tag]?.[namespace];
    return [
      ...own
        .filter((path) => basename(path, '.json') === namespace)
        .map((path) => readOperatorFile(root, path).messages),
      typeof override === 'object' ? override : {},
    ];
  });
  return [...tags.map((tag) => packageMessages(tag, namespace)), ...operators].reduce(mergeMessages);
}

/** One namespace in one language, with English in its gaps. */
export function messagesFor(
  root: string,
  { languages: { overrides } }: ResolvedMerchant,
  tag: string,
  namespace: string,
): Messages {
  const tags = lineage(tag);
  const own = layered(root, overrides, tags, namespace);
  return tags.includes('en') ? own : withEnglish(tag, own, layered(root, overrides, ['en'], namespace));
}

/** What the package and the root hold of a language, by namespace, with its gaps left open. */
export function translationsOf(root: string, tag: string): Messages {
  const tags = lineage(tag);
  const namespaces = Object.keys(englishMessages());
  return Object.fromEntries(namespaces.map((namespace) => [namespace, layered(root, {}, tags, namespace)]));
}

/** The languages that have a folder in `<root>/locales`. */
export function operatorLanguages(root: string): string[] {
  const locales = join(root, 'locales');
  const tags = namesIn(locales).flatMap((name) => canonicalTag(name) ?? []);
  return tags.filter((tag) => filesOf(locales, tag).length > 0);
}

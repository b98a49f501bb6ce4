import type { Messages } from '../../../schemas/page.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { didYouMean, listOf, nearest, quote } from '../../diagnostics/wording.ts';
import { pluralEnding } from '../../locales/plurals.ts';
import { diagnose } from '../place.ts';
import { type Problem, type Tree, childrenOf } from '../tree.ts';

const placeholder = /\{\{-?([^{},]*)(?:,[^{}]*)?\}\}/g;

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(placeholder)].map(([, name = '']) => name.trim());
}

/** `{{count}}` gets the English text's format, so that numbers keep the language's own digits. */
function withFormats(text: string, model: string): string {
  const formatted = [...model.matchAll(placeholder)];
  return text.replace(placeholder, (written, name: string) => {
    return formatted.find(([, known]) => known?.trim() === name.trim())?.[0] ?? written;
  });
}

/** A text as a translator sees it: `{{count}}`, without the format that it gets back when it is read. */
export function withoutFormats(text: string): string {
  return text.replace(placeholder, (_, name: string) => `{{${name.trim()}}}`);
}

function dottedKeys(messages: Messages): string[] {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? key : dottedKeys(value).map((rest) => `${key}.${rest}`),
  );
}

/** What English has under a key. Other languages have plural forms that it lacks, so its forms count as one. */
function modelFor(key: string, english: Messages): string | Messages | undefined {
  const stem = key.replace(pluralEnding, '');
  const other = english[`${stem}_other`];
  if (stem !== key && typeof other === 'string') return `${other} {{count, number}}`;
  return Object.hasOwn(english, key) ? english[key] : undefined;
}

export function checkPlaceholders(text: string, model: string): Problem | undefined {
  const known = [...new Set(placeholdersIn(model))];
  const written = known.map((name) => `{{${name}}}`);
  const stranger = placeholdersIn(text).find((name) => !known.includes(name));
  if (stranger !== undefined) {
    const guess = nearest(stranger, known);
    const choices = known.length > 0 ? `It can use ${listOf(written, 'and')}.` : 'It has none.';
    const message = `${quote(`{{${stranger}}}`)} is not a placeholder of this text.`;
    return { code: 'unknown-placeholder', message, hint: guess ? `Did you mean "{{${guess}}}"?` : choices };
  }
  const rest = text.replace(/\{\{[^{}]*\}\}/g, '');
  const broken = known.find((name) => rest.includes(`{${name}`) || rest.includes(`${name}}`));
  if (!broken) return undefined;
  const message = `The placeholder "${broken}" needs two braces on each side.`;
  return { code: 'unknown-placeholder', message, hint: `Write "{{${broken}}}".` };
}

function explainUnknown(key: string, child: Tree, group: Messages, path: readonly string[]): Problem {
  const [inner] = childrenOf(child)[0] ?? [];
  const wanted = inner === undefined ? `.${key}` : `.${key}.${inner}`;
  const deeper = dottedKeys(group).find((dotted) => dotted.endsWith(wanted));
  const noun = path.length > 0 ? `a text in ${quote(path.join('.'))}` : 'a namespace';
  const hint = Object.hasOwn(group, `${key}_other`)
    ? `This text depends on a number: write "${key}_one" and "${key}_other".`
    : didYouMean(key, Object.keys(group), deeper && `Did you mean ${quote(deeper)}?`);
  return { code: 'unknown-message', message: `${quote(key)} is not ${noun}.`, hint, atKey: true };
}

/** Reads an operator's texts, keeping those that match the English ones in key, shape and placeholders. */
export function readMessages(
  tree: Tree,
  english: Messages,
  diagnostics: Diagnostic[],
  path: readonly string[] = [],
): Messages {
  const messages: Messages = {};
  for (const [step, child] of childrenOf(tree)) {
    const key = String(step);
    const name = quote([...path, key].join('.'));
    const model = modelFor(key, english);
    const { value } = child;
    let problem: Problem | undefined;
    if (child.problem) {
      problem = child.problem;
    } else if (model === undefined) {
      problem = explainUnknown(key, child, english, path);
    } else if (typeof model === 'object' && value instanceof Map) {
      messages[key] = readMessages(child, model, diagnostics, [...path, key]);
    } else if (typeof model === 'object') {
      const hint = `Name the one to change: { ${quote(dottedKeys(model)[0] ?? '…')}: "…" }.`;
      problem = {
        code: 'wrong-type',
        message: `${name} is a group of texts, not one text.`,
        hint,
        atKey: true,
      };
    } else if (typeof value === 'string') {
      problem = checkPlaceholders(value, model);
      // An empty cell in a translator's sheet means "not done", never "show nothing".
      if (!problem && value.trim()) messages[key] = withFormats(value, model);
    } else {
      const hint = `Write it in quotes. In English it is ${quote(english[key] ?? model)}.`;
      problem = { code: 'wrong-type', message: `${name} is one text.`, hint, atKey: true };
    }
    if (problem) diagnostics.push(diagnose(child, problem));
  }
  return messages;
}

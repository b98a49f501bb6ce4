import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { CommandContext, Outcome } from '../command.ts';
import { checkId, checkNotNested, configPath } from '../config/find-merchants.ts';
import { isInside, nameInRoot } from '../config/read/find-file.ts';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.ts';
import { writeWhole } from '../files.ts';
import { type Answers, questions, spellAnswer } from '../init/answers.ts';
import { checkDraft, checkLogo } from '../init/check-draft.ts';
import { draftMerchant, formatConfig } from '../init/draft.ts';
import { copySchemas, findEditorSchema } from '../init/editor-schemas.ts';

export interface InitOptions extends Answers {
  id: string;
  yes?: boolean;
  force?: boolean;
}

function readFlags(options: InitOptions, root: string): { given: Answers; diagnostics: Diagnostic[] } {
  const given: Answers = {};
  const diagnostics = [checkId(options.id) ?? [], checkNotNested(root) ?? []].flat();
  for (const question of questions) {
    const text = options[question];
    const spelt = text === undefined ? undefined : spellAnswer(question, text, root);
    if (typeof spelt !== 'object') given[question] = spelt;
    else diagnostics.push({ severity: 'error', ...spelt, message: `--${question}: ${spelt.message}` });
  }
  return { given, diagnostics };
}

function refuseOverwrite(paths: readonly string[], root: string): Diagnostic[] {
  return paths.filter(existsSync).map((path) => ({
    severity: 'error',
    code: 'already-exists',
    file: nameInRoot(root, path),
    message: 'This file is there already, and nothing was written.',
    hint: 'Choose another id, or add --force to overwrite it.',
  }));
}

/** Only then is `npx` both needed and safe: elsewhere it would fetch an unrelated package of the same name. */
function isInstalledLocally(folder: string): boolean {
  if (existsSync(join(folder, 'node_modules/.bin/livery'))) return true;
  return dirname(folder) !== folder && isInstalledLocally(dirname(folder));
}

function nextSteps({ id, template }: Answers & { id: string }, root: string): string[] {
  const here = process.cwd();
  const way = isInside(here, root) ? relative(here, root) : root;
  const rootFlag = way && ` --root ${/^[\w./-]+$/.test(way) ? way : `"${way}"`}`;
  const steps = [
    [`dev ${id}`, 'see it in a browser, and each change as you save it'],
    [`build ${id}`, `write the site to sites/${id}/`],
    ['serve', 'serve every brand and its API'],
    ...(template === 'production' ? [[`validate ${id} --env production`, 'list what going live needs']] : []),
  ];
  const width = Math.max(...steps.map(([command = '']) => command.length + rootFlag.length));
  const program = isInstalledLocally(here) ? 'npx livery' : 'livery';
  return steps.map(
    ([command, purpose]) => `  ${program} ${`${command}${rootFlag}`.padEnd(width)}  # ${purpose}`,
  );
}

export async function initCommand(
  options: InitOptions,
  { root, json, signal }: CommandContext,
): Promise<Outcome> {
  const { id, force, yes } = options;
  const configFile = configPath(root, id);
  const { given, diagnostics } = readFlags(options, root);
  if (!force) diagnostics.push(...refuseOverwrite([configFile], root));
  if (hasErrors(diagnostics)) return { diagnostics };

  const asks = !yes && !json && process.stdin.isTTY && process.stderr.isTTY;
  const answers = asks ? await (await import('../init/ask.ts')).askForRest(id, given, root, signal) : given;

  const folder = dirname(configFile);
  const schema = findEditorSchema(root);
  const draft = draftMerchant(id, answers, folder, schema.file);
  const files = new Map([...draft.files].map(([name, content]) => [join(folder, name), content]));
  // The config goes last, since it is what makes the folder a merchant.
  files.set(configFile, Buffer.from(formatConfig(draft.config)));
  diagnostics.push(
    ...(answers.logo ? await checkLogo(answers.logo) : []),
    ...checkDraft(root, id, draft.config),
    ...(force ? [] : refuseOverwrite([...files.keys()], root)),
  );
  if (hasErrors(diagnostics)) return { diagnostics };

  signal.throwIfAborted();
  mkdirSync(folder, { recursive: true });
  if (schema.copyTo) copySchemas(schema.copyTo);
  for (const [path, content] of files) writeWhole(path, content);
  const ignoreFile = join(root, '.gitignore');
  const lacksIgnore = !existsSync(ignoreFile);
  if (lacksIgnore) writeWhole(ignoreFile, 'sites/\n.livery/\nnode_modules/\n*.backup\n');

  const written = [...files.keys()].reverse().map((path) => nameInRoot(root, path));
  const lines = [
    ...written.map((name) => `Wrote ${name}`),
    ...(lacksIgnore ? ['Wrote .gitignore'] : []),
    ...(schema.copyTo
      ? [`Wrote ${nameInRoot(root, schema.copyTo)}/, which gives your editor help with the config`]
      : []),
    '',
    'Next:',
    ...nextSteps({ ...answers, id }, root),
  ];
  return { diagnostics, text: lines.join('\n'), data: { id, files: written } };
}

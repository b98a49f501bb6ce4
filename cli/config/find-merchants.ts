import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { didYouMean, listOf, nearest, quote } from '../diagnostics/wording.ts';
import { namesIn } from '../files.ts';
import { readJson } from './read/read-json.ts';
import { createLayerReader, readLayers } from './read/read-layers.ts';
import { childAt } from './tree.ts';

export function configPath(root: string, id: string, env?: string): string {
  return join(root, 'merchants', id, env === undefined ? 'merchant.json' : `merchant.${env}.json`);
}

function overlayNames(root: string, id: string): string[] {
  return namesIn(join(root, 'merchants', id)).flatMap(
    (file) => /^merchant\.(.+)\.json$/.exec(file)?.[1] ?? [],
  );
}

/** Of files under `merchants/`, those that name a brand or are named as an overlay, and that no merchant extends. */
function findStrays(root: string, ids: readonly string[], files: readonly string[]): Diagnostic[] {
  const configs = files.filter((file) => {
    if (!/\.jsonc?$/i.test(file) || /\/([._][^/]*|package\.json|manifest\.json)$/.test(file)) return false;
    const { tree } = readJson(root, join(root, file));
    return basename(file).startsWith('merchant.') || (tree && childAt(tree, 'name'));
  });
  if (configs.length === 0) return [];
  const skim = createLayerReader(root, []);
  const extended = ids.flatMap((id) => {
    const paths = [undefined, ...overlayNames(root, id)].map((env) => configPath(root, id, env));
    return readLayers(paths, skim, root).inputs;
  });
  return configs
    .filter((file) => !extended.includes(join(root, file)))
    .map((file) => {
      const id = file.split('/')[1]?.replace(/\.jsonc?$/i, '');
      return {
        severity: 'warning',
        code: 'misplaced-config',
        file,
        message: 'This looks like a merchant’s config, but it is passed over, and no merchant extends it.',
        hint:
          `A brand’s config belongs in "merchants/${id}/merchant.json". ` +
          'To keep this file aside, start its name with "_".',
      };
    });
}

/** Every merchant of a root. A folder without a config may hold shared files, and is passed over. */
export function findMerchants(root: string): { ids: string[]; diagnostics: Diagnostic[] } {
  const ids: string[] = [];
  const diagnostics: Diagnostic[] = [];
  const others: string[] = [];
  for (const name of namesIn(join(root, 'merchants')).filter((entry) => !/^[._]/.test(entry))) {
    if (existsSync(configPath(root, name))) {
      ids.push(name);
      continue;
    }
    const files = namesIn(join(root, 'merchants', name));
    const misnamed = files.find((file) => /^merchants?\.(json|txt|ya?ml)/i.test(file));
    if (!misnamed) {
      others.push(`merchants/${name}`, ...files.map((file) => `merchants/${name}/${file}`));
      continue;
    }
    diagnostics.push({
      severity: 'warning',
      code: 'misnamed-config',
      file: `merchants/${name}/${misnamed}`,
      message: `${quote(name)} is passed over, because its config is named ${quote(misnamed)}.`,
      hint: 'Rename it to "merchant.json".',
    });
  }
  return { ids, diagnostics: [...diagnostics, ...findStrays(root, ids, others)] };
}

function suggestId(text: string): string {
  const words = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['acme'];
  return words.join('-').slice(0, 63).replace(/-$/, '');
}

/** A brand answers on `<id>.localhost`, so its id must be a host label. */
export function checkId(id: string): Diagnostic | undefined {
  if (/^(?!-)[a-z\d-]{1,63}(?<!-)$/.test(id)) return undefined;
  return {
    severity: 'error',
    code: 'invalid-id',
    message: `${quote(id)} cannot be a merchant’s id, which is also part of its host name.`,
    hint: `Use up to 63 lower-case letters, digits and hyphens, such as ${quote(suggestId(id))}.`,
  };
}

function findRootAbove(folder: string): string | undefined {
  const parent = dirname(folder);
  if (parent === folder) return undefined;
  return basename(folder) === 'merchants' ? parent : findRootAbove(parent);
}

/** Refuses a root that lies among another root's merchants, where nothing would find a new one. */
export function checkNotNested(root: string): Diagnostic | undefined {
  const above = existsSync(join(root, 'merchants')) ? undefined : findRootAbove(root);
  if (above === undefined || findMerchants(above).ids.length === 0) return undefined;
  return {
    severity: 'error',
    code: 'nested-root',
    message: `${root} is inside the merchants/ folder of another root, and nothing was written.`,
    hint: `The root is the folder that holds merchants/. Add --root ${above}.`,
  };
}

export function explainNoMerchants(root: string): Diagnostic {
  const above = findRootAbove(root);
  const start = 'Create one with "livery init <id>", or name another folder with --root.';
  return {
    severity: 'error',
    code: 'no-merchants',
    message: existsSync(root)
      ? `There is no merchant in ${join(root, 'merchants')}.`
      : `The root ${root} does not exist.`,
    hint: above ? `The root is the folder that holds merchants/. Add --root ${above}.` : start,
  };
}

export function explainUnknownId(root: string, id: string, ids: readonly string[]): Diagnostic {
  const stem = id.replace(/\.json$/, '');
  const names = namesIn(join(root, 'merchants'));
  const home = quote(`merchants/${stem}/merchant.json`);
  const hint = names.includes(`${stem}.json`)
    ? `Move ${quote(`merchants/${stem}.json`)} to ${home}.`
    : names.includes(id) && !existsSync(configPath(root, id))
      ? `Its folder is there, but its config belongs in ${home}.`
      : didYouMean(id, ids, `Choose ${listOf(ids)}, or create it with "livery init".`);
  return { severity: 'error', code: 'unknown-merchant', message: `There is no merchant ${quote(id)}.`, hint };
}

/** A slip in `--env` would otherwise publish the plain configs without a word. */
export function checkEnv(root: string, ids: readonly string[], env: string): Diagnostic | undefined {
  if (/^[\w.-]+$/.test(env) && ids.some((id) => existsSync(configPath(root, id, env)))) return undefined;
  const names = [...new Set(ids.flatMap((id) => overlayNames(root, id)))];
  const advice =
    names.length > 0 ? `Choose ${listOf(names)}.` : 'Put one beside a merchant.json, or leave --env out.';
  const message = `No merchant has the file ${quote(`merchant.${env}.json`)}.`;
  return { severity: 'error', code: 'unknown-env', message, hint: didYouMean(env, names, advice) };
}

/** A slip in an overlay's name would leave one merchant out of an env that the others have. */
export function checkOverlayNames(
  root: string,
  ids: readonly string[],
  wanted: readonly string[],
  env: string,
): Diagnostic[] {
  const overlays = new Map(ids.map((id) => [id, overlayNames(root, id)]));
  // Other envs on purpose: one that a merchant has beside this one, "eu2" for "eu1", and "staging-eu" for "staging".
  const known = [...overlays.values()].filter((names) => names.includes(env)).flat();
  const stemOf = (name: string): string => name.replace(/(?<=.)[\d._-].*/, '');
  return wanted.flatMap((id): Diagnostic | [] => {
    const unknown =
      overlays.get(id)?.filter((name) => !known.includes(name) && stemOf(name) !== stemOf(env)) ?? [];
    const slip = unknown.length > 0 && !overlays.get(id)?.includes(env) && nearest(env, unknown);
    if (!slip) return [];
    return {
      severity: 'warning',
      code: 'misnamed-overlay',
      file: `merchants/${id}/merchant.${slip}.json`,
      message: `This file is passed over under --env ${env}, so ${quote(id)} is used with no overlay.`,
      hint: `If it is meant for that env, rename it to ${quote(`merchant.${env}.json`)}.`,
    };
  });
}

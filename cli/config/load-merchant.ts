import type { ResolvedMerchant } from '../../schemas/merchant.ts';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.ts';
import { didYouMean, quote } from '../diagnostics/wording.ts';
import { checkFieldRules, checkPhoneCountries } from './checks/check-accounts.ts';
import { checkFirebase, checkMemberTypes } from './checks/check-auth.ts';
import { checkCashier } from './checks/check-cashier.ts';
import { checkContent } from './checks/check-content.ts';
import { checkApi, checkFlags, checkMenus } from './checks/check-flags.ts';
import { checkCopyright, checkName, checkProduction } from './checks/check-identity.ts';
import { checkRebateRates, checkVipLevels } from './checks/check-loyalty.ts';
import { checkLanguages } from './checks/check-languages.ts';
import { checkLinks } from './checks/check-links.ts';
import { checkDuplicates, checkLobby, checkPages, checkScripts } from './checks/check-lists.ts';
import { readMessages } from './checks/check-messages.ts';
import { checkOrigins } from './checks/check-origins.ts';
import type { Subject } from './checks/subject.ts';
import { englishMessages, operatorFiles, readOperatorFile } from './messages.ts';
import { type Place, placeOf } from './place.ts';
import { type Preset, presetNames } from './presets.ts';
import { resolveMerchant } from './resolve/resolve-merchant.ts';
import { defaultPreset } from './resolve/resolve-theme.ts';
import { merchantShape } from './shapes.generated.ts';
import { type Tree, childAt, childrenOf, findNearest, mergeTrees } from './tree.ts';
import { validateTree } from './validate-tree.ts';
import { merchantValidator } from './validators.generated.ts';

export interface LoadedMerchant {
  merchant: ResolvedMerchant;
  /** The name of the overlay that was laid over it. A merchant without one is the same under any `--env`. */
  env?: string | undefined;
  /** Every file that it was made from, as absolute paths. */
  inputs: string[];
  /** Where a key such as `vendors[2].code` was written, or else the nearest key that holds it. */
  locate: (path: string) => Partial<Diagnostic>;
  /** Where a value was written; undefined for a default. */
  sourceOf: (path: string) => Place | undefined;
}

export interface Loading {
  root: string;
  findPreset: (name: string) => Preset | undefined;
}

const checks: readonly ((subject: Subject, root: string) => void)[] = [
  checkName,
  checkProduction,
  checkCopyright,
  checkLanguages,
  checkFlags,
  checkMenus,
  checkDuplicates,
  checkPages,
  checkScripts,
  checkLobby,
  checkLinks,
  checkOrigins,
  checkMemberTypes,
  checkFirebase,
  checkFieldRules,
  checkPhoneCountries,
  checkCashier,
  checkVipLevels,
  checkRebateRates,
  checkApi,
];

function holds(outer: string, inner: string): boolean {
  return inner === outer || inner.startsWith(`${outer}.`) || inner.startsWith(`${outer}[`);
}

function createLocator(tree: Tree, preset: Tree | undefined): Pick<LoadedMerchant, 'locate' | 'sourceOf'> {
  const themed = preset ? mergeTrees({ ...tree, value: new Map([['theme', preset]]) }, tree) : tree;
  return {
    locate(path) {
      const found = findNearest(themed, path);
      return found.isExact ? placeOf(found.tree) : { ...placeOf(found.tree), path };
    },
    sourceOf(path) {
      const found = findNearest(themed, path);
      // One value can stand for several, as "logo" does for both schemes.
      const isWritten = found.isExact || typeof found.tree.value === 'string';
      return isWritten ? placeOf(found.tree) : undefined;
    },
  };
}

/** From a merchant's merged files to its resolved config. With an error among the diagnostics, it is unfit for use. */
export function loadMerchant(
  id: string,
  merged: Tree,
  { root, findPreset }: Loading,
): LoadedMerchant & { diagnostics: Diagnostic[] } {
  const { config, tree, faulty, diagnostics } = validateTree(merged, merchantShape, merchantValidator);
  const presetName = config.theme?.preset ?? defaultPreset;
  const preset = findPreset(presetName);
  const merchant = resolveMerchant(id, config, preset?.config ?? {});

  const reporter =
    (severity: Diagnostic['severity']): Subject['error'] =>
    (path, { atKey, ...words }, shownAt = path) => {
      const found = findNearest(tree, path);
      const place = found.isExact
        ? placeOf(found.tree, atKey)
        : { ...placeOf(findNearest(tree, shownAt).tree), path };
      diagnostics.push({ severity, ...place, ...words });
    };
  const isSound = (path: string): boolean =>
    !faulty.some((fault) => holds(path, fault) || holds(fault, path));
  const subject = { config, tree, merchant, isSound, error: reporter('error'), warn: reporter('warning') };

  if (!preset) {
    const hint = didYouMean(presetName, presetNames(root));
    subject.error('theme.preset', {
      code: 'unknown-preset',
      message: `${quote(presetName)} is not a preset.`,
      hint,
    });
  }
  for (const check of checks) check(subject, root);
  if (!hasErrors(diagnostics)) diagnostics.push(...checkContent(merchant, root));

  const overrides = childAt(tree, 'languages', 'overrides');
  for (const [tag, texts] of overrides ? childrenOf(overrides) : []) {
    merchant.languages.overrides[tag] = readMessages(texts, englishMessages(), diagnostics);
  }
  const catalogues = [...new Set(merchant.languages.supported.flatMap((tag) => operatorFiles(root, tag)))];

  return {
    merchant,
    inputs: [...(preset?.inputs ?? []), ...catalogues],
    ...createLocator(tree, preset?.tree),
    diagnostics: [
      ...diagnostics,
      ...(preset?.diagnostics ?? []),
      ...catalogues.flatMap((path) => readOperatorFile(root, path).diagnostics),
    ],
  };
}

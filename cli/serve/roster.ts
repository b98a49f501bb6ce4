import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { siteManifestFile } from '../../schemas/page.ts';
import type { ServedMerchant } from '../../server/seeding/seed-part.ts';
import type { HostedSite, Hosting } from '../../server/sites/hosted-site.ts';
import type { CommandContext } from '../command.ts';
import { type LoadedMerchant, loadMerchants } from '../config/load-merchants.ts';
import { prepareMerchants } from '../database/prepare-merchants.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { buildSites } from '../site/build-sites.ts';
import { describeEnv, readRecord } from '../site/site-folder.ts';
import type { Settings } from './settings.ts';

export interface Brand extends LoadedMerchant {
  merchant: ServedMerchant;
  /** Missing under `--api-only`, and until there is a build. */
  site?: HostedSite;
}

/** The brands that a server has. One that has `failed` may be among them, as it last worked. */
export interface Roster {
  brands: Brand[];
  failed: string[];
  diagnostics: Diagnostic[];
}

export const emptyRoster: Roster = { brands: [], failed: [], diagnostics: [] };

export interface Refresh {
  build: boolean;
  /** The merchants whose configs to take; the others stay as they are. Without it, all. */
  only?: readonly string[];
}

function takes({ only }: Refresh, id: string): boolean {
  return only?.includes(id) ?? true;
}

export function hostingOf({ brands, failed }: Roster): Hosting {
  const sites = brands.flatMap(({ site }) => site ?? []);
  const unbuilt = brands.flatMap(({ merchant, site }) => (site ? [] : merchant));
  return {
    sites,
    unbuilt,
    isPartial: failed.some((id) => !sites.some(({ merchant }) => merchant.id === id)),
  };
}

/** Reads the configs and catalogues, and builds if asked. The brands have no `site` yet. */
export async function readRoster(
  settings: Settings,
  context: CommandContext,
  refresh: Refresh,
): Promise<Roster> {
  const { root, env, signal, progress } = context;
  const loaded = await loadMerchants({ root, env, ids: settings.ids });
  const valid = loaded.merchants.filter(({ merchant }) => takes(refresh, merchant.id));
  const invalid = loaded.failed.filter((id) => takes(refresh, id));
  const prepared = await prepareMerchants(root, valid);
  const brands = valid.flatMap((one) => {
    const merchant = prepared.merchants.find(({ id }) => id === one.merchant.id);
    return merchant ? { ...one, merchant } : [];
  });
  const merchants = refresh.build
    ? valid.filter(({ merchant }) => !prepared.failed.includes(merchant.id))
    : [];
  const built = await buildSites({ root, merchants, outDir: settings.outDir, signal, progress });
  const unbuilt = built.sites.filter(({ status }) => status === 'failed').map(({ id }) => id);

  // A build elsewhere has printed the configs' warnings already.
  const ofConfigs = refresh.only && invalid.length === 0 ? [] : loaded.diagnostics;
  return {
    brands,
    failed: [...invalid, ...prepared.failed, ...unbuilt],
    diagnostics: [...ofConfigs, ...prepared.diagnostics, ...built.diagnostics],
  };
}

/** Lays what was read over what is served. A brand that has failed stays as it was. */
export function mergeRosters(previous: Roster, read: Roster, refresh: Refresh): Roster {
  const stays = (id: string): boolean => !takes(refresh, id) || read.failed.includes(id);
  const kept = previous.brands.filter(({ merchant }) => stays(merchant.id));
  const byId = new Map([...read.brands, ...kept].map((brand) => [brand.merchant.id, brand]));
  return {
    ...read,
    failed: [...previous.failed.filter((id) => !takes(refresh, id)), ...read.failed],
    brands: [...byId.values()].sort((a, b) => (a.merchant.id < b.merchant.id ? -1 : 1)),
  };
}

function otherEnv({ merchant: { id }, env }: Brand, builtWith: string | undefined): Diagnostic {
  return {
    severity: 'error',
    code: 'site-of-other-env',
    message:
      `The site of "${id}" was built ${describeEnv(builtWith)}, ` +
      `but this server reads its config ${describeEnv(env)}.`,
    hint: `Run "livery build ${id}${env === undefined ? '' : ` --env ${env}`}". Give each env its own --out-dir.`,
  };
}

/** Gives each brand the site that is on disk now: its pages must always go out with their own headers. */
export function attachSites(roster: Roster, root: string, outDir: string, refresh: Refresh): Roster {
  const refusals = new Map<string, Diagnostic>();
  const brands = roster.brands.map((brand) => {
    if (!takes(refresh, brand.merchant.id)) return brand;
    const dir = join(outDir, brand.merchant.id);
    // Where a file stands in the folder's place, the build has said so.
    const manifest = existsSync(join(dir, siteManifestFile)) ? readRecord(dir) : undefined;
    if (manifest && manifest.env !== brand.env) {
      refusals.set(brand.merchant.id, otherEnv(brand, manifest.env));
      return { ...brand, site: undefined };
    }
    return { ...brand, site: manifest && { merchant: brand.merchant, dir, manifest } };
  });
  const missing = brands
    .flatMap(({ merchant, site }) => (site ? [] : merchant.id))
    .filter((id) => takes(refresh, id) && !roster.failed.includes(id));
  const diagnostics = missing.map(
    (id): Diagnostic =>
      refusals.get(id) ?? {
        severity: 'error',
        code: 'site-not-built',
        message: `"${id}" has no site in "${relative(root, outDir) || '.'}".`,
        hint: `Run "livery build ${id}".`,
      },
  );
  return {
    brands,
    failed: [...roster.failed, ...missing],
    diagnostics: [...roster.diagnostics, ...diagnostics],
  };
}

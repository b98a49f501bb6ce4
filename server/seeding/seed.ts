import type { Facts } from '../db/staff-tables.ts';
import type { Services } from '../db/tables.ts';
import { leaderboardSamples, missionSamples } from '../demo/missions.ts';
import { activitySeed } from '../demo/activities.ts';
import { ticketSeed } from '../demo/tickets.ts';
import { recordDeed } from '../modules/audit/audited.ts';
import { catalogueSeed } from '../modules/catalogue/seed.ts';
import { contentSeed } from '../modules/content/seed.ts';
import { settingsSeed } from '../modules/merchants/seed.ts';
import { changeMerchant, ensureMerchant, isSeeded, markSeeded } from '../modules/merchants/store.ts';
import { pointsSeed } from '../modules/points/seed.ts';
import { protectionSeed } from '../modules/protection/seed.ts';
import { rebateSeed } from '../modules/rebate/seed.ts';
import { referralSeed } from '../modules/referral/seed.ts';
import { termsSeed } from '../modules/terms/seed.ts';
import { vipSeed } from '../modules/vip/seed.ts';
import { type Problem, refuseErrors } from '../problem.ts';
import { isStorable } from '../storable.ts';
import type { Drift, SeedPart, ServedMerchant } from './seed-part.ts';

/** Content comes after the catalogue, since a banner may link to a game. */
const parts: readonly SeedPart[] = [
  settingsSeed,
  catalogueSeed,
  contentSeed,
  termsSeed,
  pointsSeed,
  missionSamples,
  leaderboardSamples,
  referralSeed,
  activitySeed,
  protectionSeed,
  ticketSeed,
  vipSeed,
  rebateSeed,
];

function checkCharacters(merchantId: string, value: unknown, path: string): Problem[] {
  if (typeof value === 'string' && !isStorable(value)) {
    const message = `${JSON.stringify(value.slice(0, 100))} holds a character that is not text.`;
    return [
      { severity: 'error', code: 'text-invalid', merchantId, path, message, hint: 'Type the text again.' },
    ];
  }
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    checkCharacters(merchantId, inner, Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`),
  );
}

/** All that the server would refuse to store of a merchant's `server` block. It needs no database. */
export function checkSeed(merchant: ServedMerchant): Problem[] {
  return [
    ...checkCharacters(merchant.id, merchant.server, 'server'),
    ...parts.flatMap((part) => part.check(merchant)),
  ];
}

/** `start` writes to a new merchant and fills the gaps of an older one, `apply` always writes, and `preview` never. */
export type SeedMode = 'start' | 'apply' | 'preview';

export interface SeedResult {
  /** The merchant had never been seeded. */
  isNew: boolean;
  /** How the database differed from the config before this run. */
  drift: Drift[];
  warnings: Problem[];
}

const maxLinesLogged = 50;

async function recordApplied(
  services: Services,
  merchant: ServedMerchant,
  drift: readonly Drift[],
): Promise<void> {
  for (const { path, changes } of drift) {
    const side = (signs: RegExp): Facts => {
      const lines = changes.filter((line) => signs.test(line)).map((line) => line.slice(2));
      const more = lines.length > maxLinesLogged ? lines.length - maxLinesLogged : undefined;
      return { value: lines.slice(0, maxLinesLogged).join('\n'), more };
    };
    await recordDeed(
      { ...services, merchant, action: 'dbApply' },
      { subject: path, before: side(/^-/), after: side(/^[+~]/) },
    );
  }
}

/** Brings one merchant's rows in line with its config as far as `mode` allows, all or nothing. */
export async function seedMerchant(
  services: Services,
  merchant: ServedMerchant,
  mode: SeedMode,
): Promise<SeedResult> {
  refuseErrors(checkSeed(merchant));
  return changeMerchant(services, merchant.id, async (transaction) => {
    const isNew = !(await isSeeded(transaction.db, merchant.id));
    const writes = mode === 'apply' || (mode === 'start' && isNew);
    const result: SeedResult = { isNew, drift: [], warnings: [] };
    if (writes) await ensureMerchant(transaction, merchant.id);
    for (const part of parts) {
      for (const { overwrite, isFirstValue, ...drift } of await part.compare(
        transaction,
        merchant,
        isNew && mode === 'start',
      )) {
        const fillsGap = mode === 'start' && !isNew && isFirstValue;
        if (!fillsGap) result.drift.push(drift);
        if (writes || fillsGap) await overwrite();
      }
      if (mode !== 'preview' && part.follow)
        result.warnings.push(...(await part.follow(transaction, merchant)));
    }
    if (writes && isNew) await markSeeded(transaction, merchant.id);
    if (mode === 'apply') await recordApplied(transaction, merchant, result.drift);
    return result;
  });
}

export function warnOfDrift(merchantId: string, { path }: Drift): Problem {
  return {
    severity: 'warning',
    code: 'drift',
    merchantId,
    path,
    message: `${path} of "${merchantId}" differs from the database, whose value is the one in use.`,
    hint: `To overwrite the database: livery db apply ${merchantId} (--dry-run only shows the difference)`,
  };
}

import type { Drift } from '../../server/seeding/seed-part.ts';
import type { CommandContext, Outcome } from '../command.ts';
import { loadMerchants } from '../config/load-merchants.ts';
import { prepareMerchants } from '../database/prepare-merchants.ts';
import { toDiagnostics } from '../database/problems.ts';
import { type DatabaseOptions, withDatabase } from '../database/with-database.ts';
import { countOf } from '../diagnostics/wording.ts';

export async function dbMigrateCommand(options: DatabaseOptions, context: CommandContext): Promise<Outcome> {
  const { applied } = await withDatabase(options, context, [], (perform) =>
    perform({ name: 'migrate', input: null }),
  );
  const text =
    applied.length > 0
      ? `Applied ${countOf(applied.length, 'migration')}: ${applied.join(', ')}.`
      : 'The database is up to date.';
  return { diagnostics: [], text, data: { applied } };
}

export async function dbCheckCommand(options: DatabaseOptions, context: CommandContext): Promise<Outcome> {
  const { problems, transfers, accounts } = await withDatabase(options, context, [], (perform) =>
    perform({ name: 'check', input: null }),
  );
  const size = `${countOf(transfers, 'transfer')} and ${countOf(accounts, 'account')}`;
  const text =
    problems.length === 0
      ? `Checked ${size}: every transfer sums to zero, and every balance equals its entries.`
      : `Checked ${size}: the ledger is broken. Stop paying out, and see docs/money.md.`;
  return { diagnostics: toDiagnostics(problems, []), text, data: { transfers, accounts } };
}

export interface ApplyOptions extends DatabaseOptions {
  ids: string[];
  dryRun?: boolean;
}

const maxLinesShown = 20;

function describe(id: string, drift: readonly Drift[], dryRun: boolean): string {
  if (drift.length === 0) return `${id}: the database matches the config.`;
  const parts = drift.flatMap(({ path, changes }) => {
    const rest =
      changes.length > maxLinesShown ? [`and ${changes.length - maxLinesShown} more (--json lists all)`] : [];
    return [`  ${path}`, ...[...changes.slice(0, maxLinesShown), ...rest].map((change) => `    ${change}`)];
  });
  return [
    `${id}: ${dryRun ? 'would overwrite' : 'overwrote'} ${countOf(drift.length, 'value')}.`,
    ...parts,
  ].join('\n');
}

export async function dbApplyCommand(options: ApplyOptions, context: CommandContext): Promise<Outcome> {
  const { ids, dryRun = false } = options;
  const loaded = await loadMerchants({ root: context.root, env: context.env, ids });
  const prepared = await prepareMerchants(context.root, loaded.merchants);
  const diagnostics = [...loaded.diagnostics, ...prepared.diagnostics];
  if (prepared.merchants.length === 0) return { ok: false, diagnostics };

  const merchants: { id: string; drift: Drift[] }[] = [];
  await withDatabase(options, context, loaded.merchants, async (perform) => {
    for (const merchant of prepared.merchants) {
      const { drift, warnings } = await perform({ name: 'apply', input: { merchant, dryRun } });
      merchants.push({ id: merchant.id, drift });
      diagnostics.push(...toDiagnostics(warnings, loaded.merchants));
    }
  });
  const text = merchants.map(({ id, drift }) => describe(id, drift, dryRun)).join('\n');
  return { diagnostics, text, data: { dryRun, merchants } };
}

import { sql } from 'kysely';
import type { ContractKind } from '../../../schemas/contracts.ts';
import { contractsInForce } from '../contracts/store.ts';
import type { Scope } from '../members/store.ts';
import { type Line, lateLine } from './lines.ts';
import type { DirectPlay } from './team-play.ts';
import { type Tree, sumTeams } from './tree.ts';

/** Late changes by the start of the settled period that they belong to. Where none was settled, nothing was paid. */
async function byOriginalPeriod(
  { db, merchant }: Scope,
  kind: ContractKind,
  play: readonly DirectPlay[],
): Promise<Map<number, DirectPlay[]>> {
  const origins = new Set(play.flatMap(({ origin }) => origin?.toISOString() ?? []));
  if (origins.size === 0) return new Map();
  const { rows } = await sql<{ origin: Date; period_start: Date }>`
    select origin, period_start from unnest(${[...origins]}::text[]::timestamptz[]) as origin, lateral (
      select * from settlement_runs where merchant_id = ${merchant.id} and kind = ${kind} and period_start <= origin
      order by period_start desc limit 1
    ) as run where origin < period_end`.execute(db);
  const starts = new Map(rows.map(({ origin, period_start }) => [origin.getTime(), period_start.getTime()]));
  const groups = new Map<number, DirectPlay[]>();
  for (const row of play) {
    const start = row.origin && starts.get(row.origin.getTime());
    if (!start) continue;
    const group = groups.get(start) ?? [];
    group.push(row);
    groups.set(start, group);
  }
  return groups;
}

/** A line for each agent who had a statement in a period that has changed since, whatever contract they have now. */
export async function workOutLateChanges(
  scope: Scope,
  kind: ContractKind,
  tree: Tree,
  play: readonly DirectPlay[],
): Promise<Line[]> {
  const lines: Line[] = [];
  for (const [startMs, changes] of await byOriginalPeriod(scope, kind, play)) {
    const start = new Date(startMs);
    const teams = sumTeams(tree, await contractsInForce(scope, kind, start), changes);
    const originals = await scope.db
      .selectFrom('statements as original')
      .select(['member_id', 'origin_start', 'contract_id', 'above_id', 'tier', 'rate_ppm', 'loss_rate_ppm'])
      .select(
        sql<string>`base + (
          select coalesce(sum(win_loss), 0) from statements
          where member_id = original.member_id and kind = ${kind}
            and origin_start = ${start} and period_start > ${start}
        )`.as('baseThen'),
      )
      .where(sql<boolean>`member_id = any(${[...teams.keys()]}::integer[])`)
      .where('kind', '=', kind)
      .where('origin_start', '=', start)
      .where('period_start', '=', start)
      .execute();
    for (const { baseThen, rate_ppm, loss_rate_ppm, ...heading } of originals) {
      const change = teams.get(heading.member_id);
      const original = { ...heading, rate_ppm: BigInt(rate_ppm), loss_rate_ppm: BigInt(loss_rate_ppm) };
      if (change)
        lines.push(
          lateLine(kind, original, change, BigInt(baseThen), scope.merchant.server.agents.carryDeficit),
        );
    }
  }
  return lines;
}

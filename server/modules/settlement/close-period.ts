import { sql } from 'kysely';
import type { ContractKind } from '../../../schemas/contracts.ts';
import type { Period } from '../../../schemas/rules/contract-periods.ts';
import { contractsInForce } from '../contracts/store.ts';
import type { Scope } from '../members/store.ts';
import { workOutLateChanges } from './late-changes.ts';
import { type DividendFacts, type Line, ownLine, withResults } from './lines.ts';
import { readDirectPlay } from './team-play.ts';
import { chainFrom, noFigures, readTree, sumTeams } from './tree.ts';

/** A deficit belongs to the agent and not to a contract, so that a new contract does not wipe it. */
async function readDividendFacts(
  { db, merchant }: Scope,
  { start, end }: Period,
  agentIds: readonly number[],
): Promise<Map<number, DividendFacts>> {
  const carries = merchant.server.agents.carryDeficit;
  const { rows } = await sql<{ agent: number; salaries: string; deficit: string }>`
    with last_own as (
      select agent, last.* from unnest(${agentIds}::integer[]) as agent left join lateral (
        select period_start, carry_out from statements
        where member_id = agent and kind = 'dividend' and origin_start = period_start order by origin_start desc limit 1
      ) as last on true
    )
    select agent,
      (select coalesce(sum(gross), 0) from statements
        where member_id = agent and kind <> 'dividend'
          and period_start >= ${start} and period_start < ${end}) as salaries,
      coalesce(carry_out, 0) + (select coalesce(sum(carry_out), 0) from statements
        where member_id = agent and kind = 'dividend' and period_start > last_own.period_start) as deficit
    from last_own`.execute(db);
  return new Map(
    rows.map(({ agent, salaries, deficit }) => [
      agent,
      { salaries: BigInt(salaries), carryIn: carries ? BigInt(deficit) : 0n, carries },
    ]),
  );
}

async function workOut(scope: Scope, kind: ContractKind, period: Period): Promise<Line[]> {
  const play = await readDirectPlay(scope, kind, period);
  if (play.length === 0) return [];
  const tree = await readTree(
    scope.db,
    play.map(({ uplineId }) => uplineId),
  );
  const late = await workOutLateChanges(scope, kind, tree, play);
  const contracts = await contractsInForce(scope, kind, period.start);
  const teams = sumTeams(
    tree,
    contracts,
    play.filter(({ origin }) => !origin),
  );
  // A late change alone can move a deficit or a salary, so a dividend has a line for it even without new play.
  const agentIds =
    kind === 'dividend' ? [...tree.keys()].filter((id) => contracts.has(id)) : [...teams.keys()];
  const dividends = kind === 'dividend' ? await readDividendFacts(scope, period, agentIds) : undefined;
  for (const { member_id, carry_out } of late) {
    const facts = dividends?.get(member_id);
    if (facts) facts.carryIn += carry_out;
  }

  const own = agentIds.flatMap((id) => {
    const contract = contracts.get(id);
    if (!contract) return [];
    const above_id = [...chainFrom(tree, tree.get(id))].find((above) => contracts.has(above)) ?? null;
    const heading = { member_id: id, origin_start: period.start, contract_id: contract.id, above_id };
    return ownLine(kind, heading, contract, teams.get(id) ?? noFigures(), dividends?.get(id));
  });
  return [...late, ...own];
}

/** Writes a period's statements, and its run unless it has none. It pays nothing, so it locks no member. */
export async function closePeriod(scope: Scope, kind: ContractKind, period: Period): Promise<void> {
  const { db, clock, merchant } = scope;
  const lines = withResults(await workOut(scope, kind, period));
  if (lines.length === 0) return;
  const run = { merchant_id: merchant.id, kind, period_start: period.start, period_end: period.end };
  const total = String(lines.reduce((sum, { result }) => sum + result, 0n));
  const agents = new Set(lines.map(({ member_id }) => member_id)).size;
  await db
    .insertInto('settlement_runs')
    .values({ ...run, closed_at: clock(), agents, total })
    .execute();

  const rows = lines.map((line) => ({ ...run, ...line, is_paid: false }));
  const columns = sql.join(Object.keys(rows[0] ?? {}).map((name) => sql.ref(name)));
  const text = JSON.stringify(rows, (_key, value: unknown) =>
    typeof value === 'bigint' ? String(value) : value,
  );
  await sql`
    insert into statements (${columns})
    select ${columns} from jsonb_populate_recordset(null::statements, ${text}::text::jsonb)`.execute(db);
}

import { sql } from 'kysely';
import type { CallReply, CallRequest } from '../../../schemas/api/calls.ts';
import type { TeamFigures } from '../../../schemas/api/team.ts';
import { onDays, readPage } from '../../db/lists.ts';
import type { Scope } from '../members/store.ts';
import { type PlayRow, exact, inSnapshot, playFigures, playSums, sumOf } from '../records/figures.ts';
import { belongsTo } from '../records/whose.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { paymentsOf } from './cash.ts';
import { below, chooseMembers, findInTeam } from './tree.ts';

type Sums = PlayRow & Record<'deposits' | 'withdrawals', string>;

const sums = [...playSums, sumOf('deposits'), sumOf('withdrawals')];

function describe(row: Sums, { merchant }: Scope): TeamFigures {
  return {
    deposits: exact(row.deposits, merchant),
    withdrawals: exact(row.withdrawals, merchant),
    ...playFigures(row, merchant),
  };
}

/** A line for each direct downline with their team. An account that is asked for has a line of its own play too. */
export async function readTeamProfit(
  outer: Scope,
  agentId: number,
  request: CallRequest<'teamProfit'>,
): Promise<CallReply<'teamProfit'>> {
  await drainRounds(outer);
  return inSnapshot(outer, async (scope) => {
    const asked = request.account ? await findInTeam(scope, agentId, request.account) : undefined;
    const rootId = asked?.id ?? agentId;
    const team = await chooseMembers(scope, agentId, request);
    const facts = sql<Sums & { line_id: number }>`(
      select coalesce(branch_id, member_id) as line_id, facts.* from (
        select member_id, rounds, stake, bonus_stake, payout, bonus_payout, valid_bet, 0 as deposits, 0 as withdrawals
        from play_days where ${belongsTo(team)} and ${onDays('day', request)}
        union all
        select member_id, 0, 0, 0, 0, 0, 0, deposits, withdrawals from ${paymentsOf(scope, team, request)} as payments
      ) as facts left join ${below(scope, rootId)} as team on team.id = member_id
    )`;
    const all = scope.db.selectFrom(facts.as('facts')).select(sums);
    const hasTeam = sql<boolean>`members.id <> ${rootId} and exists (
      select from members as lower_one
      where lower_one.merchant_id = members.merchant_id and lower_one.upline_id = members.id
    )`;
    const lines = all
      .innerJoin('members', 'members.id', 'line_id')
      .select(['account', hasTeam.as('hasTeam')])
      .groupBy('members.id')
      .orderBy(sql`members.id <> ${rootId}, sum(valid_bet) desc, account`);

    const page = await readPage(lines, request, (line) => ({
      account: line.account,
      hasTeam: line.hasTeam,
      ...describe(line, scope),
    }));
    return {
      ...page,
      totals: describe(await all.executeTakeFirstOrThrow(), scope),
      path: asked ? [...asked.path, asked.account] : [],
    };
  });
}

import { type Selectable, sql } from 'kysely';
import type { StatementTotals } from '../../../schemas/api/contracts.ts';
import type { ListPage } from '../../../schemas/lists.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import type { StaffRequest } from '../../../schemas/staff/calls.ts';
import type { AgentStatement, SettlementRun } from '../../../schemas/staff/contracts.ts';
import { CallFailure } from '../../api/failure.ts';
import { duringDays, readPage } from '../../db/lists.ts';
import type { Tables } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';
import { exact, inSnapshot, sumOf } from '../records/figures.ts';

/** `toDecimal` reads hundred-thousandths, and a part per million is ten of those of a percent. */
const percentOf = (ppm: number): string => toDecimal(BigInt(ppm) * 10n);

function describeStatement(
  { merchant }: Scope,
  row: Selectable<Tables['statements']> & { account: string },
): AgentStatement {
  const money = (units: string): string => exact(units, merchant);
  return {
    id: String(row.id),
    memberId: row.member_id,
    account: row.account,
    kind: row.kind,
    periodStart: row.period_start.toISOString(),
    periodEnd: row.period_end.toISOString(),
    corrects: row.origin_start < row.period_start ? row.origin_start.toISOString() : undefined,
    contractId: row.contract_id,
    validBet: money(row.valid_bet),
    activeMembers: row.active_members,
    winLoss: money(row.win_loss),
    bonuses: money(row.bonuses),
    rebates: money(row.rebates),
    salaries: money(row.salaries),
    wonBet: money(row.won_bet),
    lostBet: money(row.lost_bet),
    carryIn: money(row.carry_in),
    base: money(row.base),
    carryOut: money(row.carry_out),
    tier: row.tier,
    rate: percentOf(row.rate_ppm),
    lossRate: percentOf(row.loss_rate_ppm),
    gross: money(row.gross),
    passedDown: money(row.passed_down),
    result: money(row.result),
    isPaid: row.is_paid,
  };
}

function readInstant(text: string): Date {
  const instant = new Date(text);
  if (/^2\d{3}-/.test(text) && instant.toJSON() === text) return instant;
  throw new CallFailure(
    'invalid-request',
    'periodStart must be an instant such as 2025-03-10T00:00:00.000Z.',
  );
}

export function readStatements(
  outer: Scope,
  request: StaffRequest<'agentStatements'>,
): Promise<Required<ListPage<AgentStatement, StatementTotals>>> {
  const { kind, memberId, periodStart } = request;
  return inSnapshot(outer, async (scope) => {
    const { db, merchant } = scope;
    let found = db
      .selectFrom('statements')
      .where('merchant_id', '=', merchant.id)
      .where(duringDays('period_start', request, merchant.timeZone));
    if (kind) found = found.where('kind', '=', kind);
    if (memberId) found = found.where('member_id', '=', memberId);
    if (periodStart) found = found.where('period_start', '=', readInstant(periodStart));
    const sums = await found
      .select([sumOf('gross'), sumOf('passed_down'), sumOf('result')])
      .executeTakeFirstOrThrow();
    const query = found
      .selectAll()
      .select(sql<string>`(select account from members where id = member_id)`.as('account'))
      .orderBy('period_start', 'desc')
      .orderBy('id', 'desc');
    return {
      ...(await readPage(query, request, (row) => describeStatement(scope, row))),
      totals: {
        gross: exact(sums.gross, merchant),
        passedDown: exact(sums.passed_down, merchant),
        result: exact(sums.result, merchant),
      },
    };
  });
}

export function readRuns(
  outer: Scope,
  request: StaffRequest<'settlementRuns'>,
): Promise<Required<ListPage<SettlementRun, { total: string }>>> {
  return inSnapshot(outer, async ({ db, merchant }) => {
    let found = db
      .selectFrom('settlement_runs')
      .where('merchant_id', '=', merchant.id)
      .where(duringDays('period_start', request, merchant.timeZone));
    if (request.kind) found = found.where('kind', '=', request.kind);
    const sums = await found.select(sumOf('total')).executeTakeFirstOrThrow();
    const page = await readPage(
      found.selectAll().orderBy('period_start', 'desc').orderBy('kind'),
      request,
      (run) => ({
        kind: run.kind,
        periodStart: run.period_start.toISOString(),
        periodEnd: run.period_end.toISOString(),
        closedAt: run.closed_at.toISOString(),
        agents: run.agents,
        total: exact(run.total, merchant),
      }),
    );
    return { ...page, totals: { total: exact(sums.total, merchant) } };
  });
}

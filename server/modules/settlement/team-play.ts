import { sql } from 'kysely';
import type { ContractKind } from '../../../schemas/contracts.ts';
import type { Period } from '../../../schemas/rules/contract-periods.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { convertedByUpline } from '../bonuses/by-upline.ts';
import type { Scope } from '../members/store.ts';
import { accruedByUpline } from '../rebate/by-upline.ts';

export const figureNames = [
  'validBet',
  'winLoss',
  'activeMembers',
  'wonBet',
  'lostBet',
  'bonuses',
  'rebateMicros',
] as const;
export type Figures = Record<(typeof figureNames)[number], bigint>;

/** What the members directly below one agent did in a period. Figures are the database's texts. */
export interface DirectPlay extends Partial<Record<keyof Figures, string | bigint>> {
  uplineId: number;
  /** For a late change: where its rounds were first booked. */
  origin?: Date | null;
  /** In a real-time salary, the stake of each of these rounds. */
  stake?: bigint;
}

async function readSlots({ db, merchant }: Scope, { start }: Period): Promise<DirectPlay[]> {
  const { rows } = await sql<DirectPlay>`
    select upline_id as "uplineId", case when origin < booked then origin end as origin, stake,
      won_bet as "wonBet", lost_bet as "lostBet"
    from team_slots where merchant_id = ${merchant.id} and booked = ${start}`.execute(db);
  return rows;
}

async function readHours({ db, merchant }: Scope, { start, end }: Period): Promise<DirectPlay[]> {
  const activeBet = String(checkedUnits(merchant.server.agents.activeBet));
  const { rows } = await sql<DirectPlay>`
    select upline_id as "uplineId", late as origin, sum(valid_bet) as "validBet", sum(win_loss) as "winLoss",
      count(*) filter (where late is null and valid_bet > 0 and valid_bet >= ${activeBet}::numeric) as "activeMembers"
    from (
      select upline_id, case when origin < ${start} then origin end as late, member_id,
        sum(valid_bet) as valid_bet, sum(win_loss) as win_loss
      from team_hours where merchant_id = ${merchant.id} and booked >= ${start} and booked < ${end} group by 1, 2, 3
    ) as by_member group by 1, 2`.execute(db);
  return rows;
}

export async function readDirectPlay(
  scope: Scope,
  kind: ContractKind,
  period: Period,
): Promise<DirectPlay[]> {
  if (kind === 'realtime') return readSlots(scope, period);
  const play = await readHours(scope, period);
  if (kind !== 'dividend') return play;
  return [...play, ...(await convertedByUpline(scope, period)), ...(await accruedByUpline(scope, period))];
}

/** When the next play that this kind counts was booked, from `since` on. */
export async function nextPlay(
  { db, merchant }: Scope,
  kind: ContractKind,
  since: Date,
): Promise<Date | undefined> {
  const next = await db
    .selectFrom(kind === 'realtime' ? 'team_slots' : 'team_hours')
    .select('booked')
    .where('merchant_id', '=', merchant.id)
    .where('booked', '>=', since)
    .orderBy('booked')
    .limit(1)
    .executeTakeFirst();
  return next?.booked;
}

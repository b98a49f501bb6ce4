import type { MemberInfo } from '../../../schemas/api/member.ts';
import type { VipStanding, vipInfo } from '../../../schemas/api/vip.ts';
import { toBalance } from '../../../schemas/rules/money.ts';
import { type VipUnits, vipRank, vipUnits } from '../../../schemas/rules/vip.ts';
import type { Text } from '../../../schemas/text.ts';
import type { CallContext } from '../../api/context.ts';
import { isBlocked } from '../bets/blocks.ts';
import { creditedSum } from '../deposits/totals.ts';
import type { Scope } from '../members/store.ts';
import { paidRewards } from '../rewards/paid-rewards.ts';
import type { Ladder } from './ladder.ts';

type Standing = Pick<Ladder, 'levels' | 'revision'> & { rank: number; totals: VipUnits };

export function giftKey(level: string): string {
  return `vip:${level}`;
}

/** One round trip, as far as the roll-ups have counted. A level is never stored, so it cannot go stale. */
export async function readStanding({ db, merchant }: Scope, memberId: number): Promise<Standing> {
  const ladder = db.selectFrom('vip_ladders').where('merchant_id', '=', merchant.id);
  const row = await db
    .selectNoFrom([
      ladder.select('levels').as('levels'),
      ladder.select('revision').as('revision'),
      db.selectFrom('vip_totals').select('valid_bet').where('member_id', '=', memberId).as('validBet'),
      creditedSum(memberId).as('deposits'),
    ])
    .executeTakeFirstOrThrow();
  const levels = row.levels ?? [];
  const totals = { validBet: BigInt(row.validBet ?? 0), deposits: BigInt(row.deposits) };
  return { levels, revision: row.revision ?? 0, totals, rank: vipRank(levels.map(vipUnits), totals) };
}

/** Member info's share. It does not wait for the roll-ups. */
export async function describeVipInfo(
  context: CallContext,
  memberId: number,
): Promise<Pick<MemberInfo, keyof typeof vipInfo>> {
  if (!context.isOn('vip')) return {};
  const { levels, rank } = await readStanding(context, memberId);
  const level = levels[rank - 1];
  return {
    isVip: rank > 0,
    vipRank: rank,
    vipLabel: level && context.say(level.name),
    vipBadge: level?.badge,
  };
}

export async function describeStanding(
  scope: Scope,
  memberId: number,
  say: (text: Text) => string,
): Promise<VipStanding> {
  const { levels, revision, rank, totals } = await readStanding(scope, memberId);
  const paid = await paidRewards(scope, memberId, 'vip');
  return {
    isBlocked: await isBlocked(scope, memberId),
    revision,
    rank,
    validBet: toBalance(totals.validBet, scope.merchant.currency),
    deposits: toBalance(totals.deposits, scope.merchant.currency),
    levels: levels.map((level) => {
      const { reward = level.gift, paidAt } = paid.get(giftKey(level.key)) ?? {};
      return { ...level, name: say(level.name), gift: reward, claimedAt: paidAt?.toISOString() };
    }),
  };
}

import { isBlocked } from '../bets/blocks.ts';
import type { DepositRow } from '../deposits/store.ts';
import type { Scope } from '../members/store.ts';
import type { Giver } from '../rewards/givers.ts';
import type { RoundConsumer } from '../roll-ups/settled-rounds.ts';
import { type PointsChange, addPoints } from './entries.ts';
import { readRatios } from './rules.ts';

/** Writes at most one entry for a member's day and ratio, and one more for their corrections. */
export const countPoints: RoundConsumer = async (scope, rounds) => {
  const counted = rounds.filter(({ wasBlocked, validBet }) => !wasBlocked && validBet > 0n);
  if (counted.length === 0) return;
  const ratiosAt = await readRatios(scope);
  const changed = new Set(rounds.filter(({ sign }) => sign < 0n).map(({ roundId }) => roundId));
  const sums = new Map<string, PointsChange & { amount: bigint }>();
  for (const { memberId, roundId, sign, validBet, settledAt, countedAt, day } of counted) {
    const ratio = ratiosAt(settledAt).playRatio;
    if (ratio === '0') continue;
    const kind = changed.has(roundId) ? 'correction' : 'play';
    const key = `${memberId} ${day} ${ratio} ${kind}`;
    const amount = (sums.get(key)?.amount ?? 0n) + sign * validBet;
    sums.set(key, { memberId, kind, at: countedAt, amount, ratio });
  }
  if (sums.size > 0) await addPoints(scope.db, 'play', [...sums.values()]);
};

export async function earnByDeposit(scope: Scope, deposit: DepositRow): Promise<void> {
  const { member_id: memberId, reference, amount, fee } = deposit;
  const at = scope.clock();
  const ratio = (await readRatios(scope))(at).depositRatio;
  if (ratio === '0' || (await isBlocked(scope, memberId))) return;
  await addPoints(scope.db, 'deposit', [
    { memberId, kind: 'deposit', at, reference, amount: amount - fee, ratio },
  ]);
}

export const givePoints: Giver<'points'> = ({ db, clock }, { memberId, source }, { points }) =>
  addPoints(db, 'other', [{ memberId, kind: 'reward', at: clock(), source, points }]);

import { sql } from 'kysely';
import type { RewardOf } from '../../../schemas/rewards.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { json } from '../../db/tables.ts';
import { postTransfer } from '../ledger/transfers.ts';
import type { Scope } from '../members/store.ts';
import { readFlags } from '../merchants/store.ts';
import type { Gift } from '../rewards/givers.ts';
import { mayStart } from './due.ts';
import { referenceOf } from './store.ts';

/** Starts the oldest waiting bonus, if one may start. It needs the member's lock. */
export async function startNextBonus(scope: Scope, memberId: number): Promise<void> {
  // Its days must not run while the player cannot see it.
  if (!(await readFlags(scope))('bonuses')) return;
  const now = scope.clock();
  // No round of this member's can be under way, so each later one has a higher id than any there is.
  const { rows } = await sql<{ id: number; amount: bigint }>`
    update bonuses set status = 'active', started_at = ${now},
      after_round_id = (select coalesce(max(id), 0) from rounds),
      expires_at = ${now}::timestamptz + (terms ->> 'days')::integer * interval '24 hours'
    where id = (select min(id) from bonuses where member_id = ${memberId} and status = 'waiting') and ${mayStart(now)}
    returning id, amount`.execute(scope.db);
  const [started] = rows;
  if (!started) return;
  await postTransfer(scope, {
    key: `bonus:${started.id}`,
    kind: 'bonus',
    reference: referenceOf(started),
    lines: [
      { account: 'bonuses', amount: -started.amount },
      { memberId, account: 'bonus', amount: started.amount },
    ],
  });
}

export async function grantBonus(scope: Scope, gift: Gift, reward: RewardOf<'bonus'>): Promise<void> {
  await scope.db
    .insertInto('bonuses')
    .values({
      merchant_id: scope.merchant.id,
      member_id: gift.memberId,
      amount: checkedUnits(reward.amount),
      status: 'waiting',
      granted_at: scope.clock(),
      source: gift.source,
      terms: json(reward.terms),
    })
    .execute();
  await startNextBonus(scope, gift.memberId);
}

// Each function here needs a transaction that holds the member's lock.
import { sql } from 'kysely';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { notify } from '../inbox/notify.ts';
import { balanceOf } from '../ledger/balances.ts';
import { postTransfer } from '../ledger/transfers.ts';
import type { Scope } from '../members/store.ts';
import { type Ending, endingDue } from './due.ts';
import { startNextBonus } from './grant.ts';
import { type BonusRow, bonusesOf, referenceOf, runningStatuses } from './store.ts';
import { fullWeight, recounted } from './wagering.ts';

/** Empties the account of a bonus that is active or waiting, and gives what it held. */
export async function endBonus(
  scope: Scope,
  bonus: BonusRow,
  ending: Ending,
  reason?: string,
): Promise<bigint> {
  const { db, clock } = scope;
  const { id, member_id: memberId, amount, terms } = bonus;
  const balance = bonus.status === 'active' ? (await balanceOf(db, memberId)).bonus : 0n;
  const cap = terms.cap ? checkedUnits(terms.cap) : balance;
  const convertible = balance < cap ? balance : cap;
  const converted = ending === 'converted' ? convertible : 0n;

  await db
    .updateTable('bonuses')
    .set({
      ...(ending === 'converted' ? { status: ending } : { status: 'given-up', loss: ending }),
      ended_at: clock(),
      closing_balance: balance,
      converted,
      wagered: sql`div(${recounted}, ${sql.lit(fullWeight)})`,
    })
    .where('id', '=', id)
    .execute();
  if (balance > 0n) {
    await postTransfer(scope, {
      key: `bonus:${id}:end`,
      kind: ending === 'converted' ? 'bonus-converted' : 'bonus-ended',
      reference: referenceOf(bonus),
      lines: [
        { memberId, account: 'bonus', amount: -balance },
        { memberId, account: 'cash', amount: converted },
        { account: 'bonuses', amount: balance - converted },
      ],
    });
  }

  if (converted > 0n) await notify(scope, memberId, { kind: 'bonus-converted', amount: converted });
  if (ending === 'expired' || ending === 'cancelled')
    await notify(scope, memberId, { kind: `bonus-${ending}`, amount, reason });
  return balance;
}

/** Ends the bonuses whose end is due, and gives those that run on. */
export async function endDueBonuses(scope: Scope, memberId: number): Promise<BonusRow[]> {
  const running = await bonusesOf(scope, memberId)
    .select(endingDue(scope.clock(), recounted).as('ending'))
    .where('status', 'in', runningStatuses)
    .orderBy('id')
    .execute();
  for (const bonus of running) if (bonus.ending) await endBonus(scope, bonus, bonus.ending);
  return running.filter(({ ending }) => !ending);
}

/** Gives one bonus up, and starts the next. What the player has earned converts first, so that no slip loses it. */
export async function giveUpBonus(scope: Scope, memberId: number, id: number): Promise<void> {
  const bonus = (await endDueBonuses(scope, memberId)).find((running) => running.id === id);
  if (bonus) await endBonus(scope, bonus, 'given-up');
  await startNextBonus(scope, memberId);
}

/** The same for all of them, as an account closes. */
export async function giveUpAllBonuses(scope: Scope, memberId: number): Promise<void> {
  for (const bonus of await endDueBonuses(scope, memberId)) await endBonus(scope, bonus, 'given-up');
}

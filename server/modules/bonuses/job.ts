import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { Services } from '../../db/tables.ts';
import { type Scope, lockMember } from '../members/store.ts';
import { endingDue, mayStart } from './due.ts';
import { endDueBonuses } from './end.ts';
import { startNextBonus } from './grant.ts';
import { runningStatuses } from './store.ts';
import { rolledUp } from './wagering.ts';

/** The members with a bonus to end or to start, of all or of one. It locks nobody. */
function findDue(
  { db, clock }: Services,
  memberId?: number,
): Promise<{ merchant_id: string; member_id: number }[]> {
  const due = db
    .selectFrom('bonuses')
    .select(['merchant_id', 'member_id'])
    .distinct()
    .where('status', 'in', runningStatuses)
    .where((row) => row.or([row(endingDue(clock(), rolledUp), 'is not', null), mayStart(clock())]));
  return (memberId === undefined ? due : due.where('member_id', '=', memberId)).execute();
}

function tend(outer: Scope, memberId: number): Promise<void> {
  return outer.db.transaction().execute(async (db) => {
    const scope = { ...outer, db };
    await lockMember(db, memberId);
    await endDueBonuses(scope, memberId);
    await startNextBonus(scope, memberId);
  });
}

/** Does for one member what the job would, so that a screen never shows what is overdue. Drain the roll-ups first. */
export async function tendBonusesOf(scope: Scope, memberId: number): Promise<void> {
  if ((await findDue(scope, memberId)).length > 0) await tend(scope, memberId);
}

/** The job. Servers may run it side by side, and one member's failure holds up no other. */
export async function tendBonuses(
  services: Services,
  merchants: readonly ResolvedMerchant[],
  onError: (error: unknown) => void,
): Promise<void> {
  for (const due of await findDue(services)) {
    const merchant = merchants.find(({ id }) => id === due.merchant_id);
    if (merchant) await tend({ ...services, merchant }, due.member_id).catch(onError);
  }
}

import { isOneOf } from '../../../schemas/keys.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import { CallFailure } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { readPage } from '../../db/lists.ts';
import { actOnPlayer } from '../players/act-on.ts';
import { requirePlayer } from '../players/find.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { describeBonus, standingsOf } from './describe.ts';
import { endBonus } from './end.ts';
import { startNextBonus } from './grant.ts';
import { bonusesOf, referenceOf, runningStatuses } from './store.ts';

export const bonusStaffHandlers: StaffHandlers<'playerBonuses' | 'cancelBonus'> = {
  async playerBonuses(request, context) {
    const { id } = await requirePlayer(context, request.memberId);
    await drainRounds(context);
    const latestFirst = standingsOf(context, id).orderBy('id', 'desc');
    return readPage(latestFirst, request, (bonus) => describeBonus(context, bonus));
  },

  cancelBonus: (request, context) =>
    actOnPlayer(context, request, async (transaction, member) => {
      const bonus = await bonusesOf(transaction, member.id).where('id', '=', request.id).executeTakeFirst();
      if (!bonus) throw new CallFailure('not-found', 'The player has no such bonus.');
      if (!isOneOf(runningStatuses, bonus.status))
        throw new CallFailure('already-decided', 'This bonus has ended already.');
      const removed = await endBonus(transaction, bonus, 'cancelled', request.reason.trim());
      await startNextBonus(transaction, member.id);
      return {
        reply: true,
        before: { status: bonus.status },
        after: { status: 'cancelled', bonus: referenceOf(bonus), removed: toDecimal(removed, 2) },
      };
    }),
};

import type { bonusCalls } from '../../../schemas/api/bonuses.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { Handlers } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { readPage } from '../../db/lists.ts';
import { isBlocked } from '../bets/blocks.ts';
import { lockMember } from '../members/store.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { describeBonus, standingsOf } from './describe.ts';
import { giveUpBonus } from './end.ts';
import { tendBonusesOf } from './job.ts';
import { bonusesOf, runningStatuses } from './store.ts';

export const bonusHandlers: Handlers<keyof typeof bonusCalls> = {
  async bonuses(_request, context) {
    const { member } = sessionOf(context);
    await drainRounds(context);
    await tendBonusesOf(context, member.id);
    const running = standingsOf(context, member.id).where('status', 'in', runningStatuses).orderBy('id');
    return {
      running: (await running.execute()).map((bonus) => describeBonus(context, bonus)),
      isBlocked: await isBlocked(context, member.id),
    };
  },

  pastBonuses(request, context) {
    const past = standingsOf(context, sessionOf(context).member.id)
      .where('status', 'not in', runningStatuses)
      .orderBy('ended_at', 'desc')
      .orderBy('id', 'desc');
    return readPage(past, request, (bonus) => describeBonus(context, bonus));
  },

  async giveUpBonus({ id }, context) {
    const { member } = sessionOf(context);
    const ended = await context.db.transaction().execute(async (db) => {
      const scope = { ...context, db };
      await lockMember(db, member.id);
      await giveUpBonus(scope, member.id, id);
      return bonusesOf(scope, member.id).where('id', '=', id).executeTakeFirst();
    });
    if (!ended) throw new CallFailure('not-found', 'You have no such bonus.');
    if (ended.loss !== 'given-up') throw new CallFailure('offer-changed', 'This bonus has ended already.');
    return true;
  },
};

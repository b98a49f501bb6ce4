import type { activityCalls } from '../../../schemas/api/activities.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { invalidFields } from '../../api/failure.ts';
import { hourMs } from '../../durations.ts';
import { isBlocked } from '../bets/blocks.ts';
import type { Scope } from '../members/store.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { type Limit, takeAttempt } from '../verification/limits.ts';
import { readMobile } from '../verification/phones.ts';
import { findAvailable } from './available.ts';
import { listActivities } from './list.ts';
import { applyForActivity, claimActivity, giveContact, joinActivity } from './take-part.ts';

/** A refusal tells that a number belongs to a player, so nobody may try many. */
const numbersInADay: Limit = { name: 'activity-contact', max: 10, windowMs: 24 * hourMs };

function asPlayer<Request, Reply>(
  context: CallContext,
  step: (scope: Scope, memberId: number, request: Request) => Promise<Reply>,
  request: Request,
): Promise<Reply> {
  const { member } = sessionOf(context);
  return context.db.transaction().execute((db) => step({ ...context, db }, member.id, request));
}

export const activityHandlers: Handlers<keyof typeof activityCalls> = {
  async activities(_request, context) {
    const { member } = sessionOf(context);
    if (await isBlocked(context, member.id)) return { activities: [], available: 0, isBlocked: true };
    const activities = await listActivities(context, member.id);
    return { activities, available: (await findAvailable(context, member.id)).count, isBlocked: false };
  },

  joinActivity: (request, context) => asPlayer(context, joinActivity, request),

  applyForActivity: (request, context) => asPlayer(context, applyForActivity, request),

  async giveActivityContact({ mobileNum, countryDialingCode, marketing = false, ...request }, context) {
    const number = readMobile(context, mobileNum, countryDialingCode);
    if (!number) throw invalidFields({ mobileNum: 'invalid' });
    await takeAttempt(context, [numbersInADay, sessionOf(context).member.id]);
    return asPlayer(context, giveContact, { ...request, number, marketing });
  },

  async claimActivity({ id }, context) {
    await drainRounds(context);
    return asPlayer(context, claimActivity, id);
  },
};

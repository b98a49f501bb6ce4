import type { CallReply } from '../../../schemas/api/calls.ts';
import type { Mission, missionCalls } from '../../../schemas/api/missions.ts';
import { roundDown, toDecimal } from '../../../schemas/rules/money.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { isBlocked } from '../bets/blocks.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { endOfPeriod } from './campaign.ts';
import { claimMission } from './claim.ts';
import { type Attempt, readAttempts } from './progress.ts';

function describe({ merchant, say }: CallContext, attempt: Attempt): Mission {
  const { mission, periodStart, isPast, goal, progress, owed, reward, status } = attempt;
  const { id, period, measure, category } = mission;
  const endsAt =
    period === 'once' ? mission.ends_at : endOfPeriod(mission, period, periodStart, merchant.timeZone);
  return {
    id,
    periodStart,
    period,
    isPast,
    endsAt: endsAt?.toISOString(),
    title: say(mission.title),
    text: say(mission.text),
    measure,
    category: category ?? undefined,
    goal: toDecimal(goal),
    progress: toDecimal(status === 'open' ? roundDown(progress, merchant.currency) : goal),
    owed: owed > 0n ? toDecimal(owed) : undefined,
    reward,
    status,
  };
}

/** Undefined for a player on a break, who is offered nothing. */
async function attemptsOfCaller(context: CallContext): Promise<Attempt[] | undefined> {
  const { id } = sessionOf(context).member;
  if (await isBlocked(context, id)) return undefined;
  await drainRounds(context);
  return readAttempts(context, id);
}

export async function listMissions(context: CallContext): Promise<CallReply<'missions'>> {
  const attempts = await attemptsOfCaller(context);
  return { isPaused: !attempts, missions: attempts?.map((attempt) => describe(context, attempt)) ?? [] };
}

export const missionHandlers: Handlers<keyof typeof missionCalls> = {
  missions: (_request, context) => listMissions(context),

  async missionsToClaim(_request, context) {
    return (await attemptsOfCaller(context))?.filter(({ status }) => status === 'complete').length ?? 0;
  },

  async claimMission({ id, periodStart }, context) {
    await claimMission(context, sessionOf(context).member.id, id, periodStart);
    return true;
  },
};

import type { ActivityStatus } from '../../../schemas/activities.ts';
import type { Activity } from '../../../schemas/api/activities.ts';
import { toBalance } from '../../../schemas/rules/money.ts';
import type { CallContext } from '../../api/context.ts';
import { hourMs, later } from '../../durations.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { isOnOffer } from './available.ts';
import { readFacts } from './progress.ts';
import { isCommitted, rewardDue, standingOf } from './standing.ts';
import { type Seat, activitiesOf } from './store.ts';

/** An ended activity stays in the list this long, unless the player still has something open in it. */
const shownAfterEndMs = 14 * 24 * hourMs;

const order: readonly ActivityStatus[] = [
  'claim',
  'joined',
  'applying',
  'join',
  'process',
  'coming-soon',
  'rejected',
  'issued',
  'claimed',
  'close',
];

async function describeActivity(context: CallContext, seat: Seat): Promise<Activity> {
  const { say, merchant } = context;
  const { activity, entry } = seat;
  const facts = await readFacts(context, seat);
  const { status, closure } = standingOf(activity, facts);
  const terms = isCommitted(entry) ? entry : activity;
  const isUnderWay = entry?.status === 'joined' && 'amount' in terms.condition;
  const hasApplied = entry && (entry.comment !== '' || entry.pictures.length > 0);
  return {
    id: activity.id,
    revision: activity.revision,
    status,
    closure,
    title: say(activity.title),
    summary: say(activity.summary),
    terms: say(activity.terms),
    motif: activity.motif,
    startsAt: activity.starts_at?.toISOString(),
    endsAt: activity.ends_at?.toISOString(),
    condition: terms.condition,
    reward: status === 'claim' ? rewardDue(terms, facts.progress, merchant.currency) : terms.reward,
    reviewed: activity.reviewed,
    placesLeft: activity.places === null ? undefined : activity.places - activity.taken,
    progress: isUnderWay ? toBalance(facts.progress, merchant.currency) : undefined,
    application: hasApplied ? { comment: entry.comment, pictures: entry.pictures } : undefined,
    reason: entry?.reason ?? undefined,
    contact: entry?.contact ?? undefined,
  };
}

/** What a player can act on comes first, and within a status the latest. */
export async function listActivities(context: CallContext, memberId: number): Promise<Activity[]> {
  const entries = await context.db
    .selectFrom('activity_entries')
    .selectAll()
    .where('member_id', '=', memberId)
    .execute();
  if (entries.some(({ status, condition }) => status === 'joined' && condition.kind === 'valid-bet'))
    await drainRounds(context);

  const since = later(context, -shownAfterEndMs);
  const unfinished = entries.filter(({ status }) => status === 'joined' || status === 'process');
  const activities = await activitiesOf(context)
    .selectAll()
    .where((row) =>
      row.or([
        row('ends_at', 'is', null),
        row('ends_at', '>', since),
        ...unfinished.map((entry) => row('id', '=', entry.activity_id)),
      ]),
    )
    .orderBy('id', 'desc')
    .execute();

  const listed: Activity[] = [];
  for (const activity of activities) {
    const entry = entries.find(({ activity_id }) => activity_id === activity.id);
    if (!isOnOffer(context, activity) && !isCommitted(entry)) continue;
    const described = await describeActivity(context, { memberId, activity, entry });
    const isLongOver = activity.ends_at !== null && activity.ends_at <= since;
    if (described.status !== 'close' || !isLongOver) listed.push(described);
  }
  return listed.sort((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
}

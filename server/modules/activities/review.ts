import { type RawBuilder, sql } from 'kysely';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { foldAccountName } from '../../../schemas/rules/fields.ts';
import { textIn } from '../../../schemas/text.ts';
import { CallFailure, refusedAt } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { forStaff } from '../../api/staff/for-staff.ts';
import { readPage } from '../../db/lists.ts';
import { type Deed, audited } from '../audit/audited.ts';
import { isBlocked } from '../bets/blocks.ts';
import { notify } from '../inbox/notify.ts';
import { type Scope, playersOf } from '../members/store.ts';
import { readFacts } from './progress.ts';
import { isCommitted, isEmptyReward, rewardDue } from './standing.ts';
import { holdsPlace, isFull, writeEntry } from './store.ts';
import { lockSeat, payEntry } from './take-part.ts';

type Done = Deed & { reply: true };

function ofMerchants(merchants: readonly ResolvedMerchant[]): RawBuilder<boolean> {
  const each = merchants.map(
    ({ id, mode }) => sql`(activities.merchant_id = ${id} and activities.sample = ${mode === 'demo'})`,
  );
  return sql`(${sql.join([...each, sql`false`], sql` or `)})`;
}

async function decide(
  scope: Scope,
  id: number,
  status: 'joined' | 'rejected',
  reason?: string,
): Promise<Done> {
  const found = await scope.db
    .selectFrom('activity_entries')
    .select(['member_id', 'activity_id'])
    .where('merchant_id', '=', scope.merchant.id)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!found) throw new CallFailure('not-found', `There is no application ${id}.`);
  const seat = await lockSeat(scope, found.member_id, found.activity_id);
  if (seat.entry?.status !== 'process')
    throw new CallFailure('already-decided', 'This application has been decided already.');
  await writeEntry(scope, seat, { status, reason });
  const kind = status === 'joined' ? 'application-approved' : 'application-rejected';
  await notify(scope, seat.memberId, { kind, reason, query: `activity=${found.activity_id}` });
  return {
    reply: true,
    subject: forStaff(seat.activity.title, scope.merchant),
    memberId: seat.memberId,
    reason,
    before: { status: 'process' },
    after: { status },
  };
}

async function issue(scope: Scope, activityId: number, account: string): Promise<Done> {
  const member = await playersOf(scope)
    .where('account', '=', foldAccountName(account.trim()))
    .executeTakeFirst();
  if (!member) throw refusedAt('account', 'No player has this account name.');
  const seat = await lockSeat(scope, member.id, activityId);
  const { activity, entry } = seat;
  if (entry?.status === 'claimed' || entry?.status === 'issued')
    throw refusedAt('account', 'This player has had this reward already.');
  if (member.suspended_at || (await isBlocked(scope, member.id)))
    throw refusedAt('account', 'This player is suspended, excluded or on a break, and gets no reward.');
  if (!holdsPlace(entry?.status) && isFull(activity))
    throw refusedAt('account', 'No place is left. Add places to the activity first.');
  const { progress } = await readFacts(scope, seat);
  const reward = rewardDue(isCommitted(entry) ? entry : activity, progress, scope.merchant.currency);
  if (isEmptyReward(reward))
    throw refusedAt(
      'account',
      'The reward is a share of a deposit, and this player has made none that counts.',
    );
  // A rejection freed its number, which another player may have given since.
  const forgotten = entry?.status === 'rejected' && { contact: null, reason: null };
  await payEntry(scope, seat, reward, { status: 'issued', ...forgotten });
  return {
    reply: true,
    subject: forStaff(activity.title, scope.merchant),
    memberId: member.id,
    before: { status: entry?.status },
    after: { status: 'issued', reward },
  };
}

export const activityReviewHandlers: StaffHandlers<
  'activityEntries' | 'applicationsWaiting' | 'approveApplication' | 'rejectApplication' | 'issueActivity'
> = {
  activityEntries({ status, search, ...request }, { db, merchants }) {
    let entries = db
      .selectFrom('activity_entries as entry')
      .innerJoin('activities', 'activities.id', 'entry.activity_id')
      .innerJoin('members', 'members.id', 'entry.member_id')
      .selectAll('entry')
      .select(['title', 'account'])
      .where(ofMerchants(merchants))
      .orderBy('joined_at', status === 'process' ? 'asc' : 'desc')
      .orderBy('entry.id');
    if (status) entries = entries.where('entry.status', '=', status);
    if (search) entries = entries.where('account', '=', foldAccountName(search.trim()));
    const mainLanguages = new Map(merchants.map(({ id, languages }) => [id, languages.default]));
    return readPage(entries, request, (row) => ({
      id: row.id,
      brand: row.merchant_id,
      memberId: row.member_id,
      account: row.account,
      activityId: row.activity_id,
      title: textIn(row.title, 'en', mainLanguages.get(row.merchant_id) ?? 'en'),
      status: row.status,
      condition: row.condition,
      reward: row.reward,
      joinedAt: row.joined_at.toISOString(),
      comment: row.comment,
      pictures: row.pictures,
      contact: row.contact ?? undefined,
      reason: row.reason ?? undefined,
    }));
  },

  async applicationsWaiting(_request, { db, merchants }) {
    const { count } = await db
      .selectFrom('activities')
      .innerJoin('activity_entries', 'activity_entries.activity_id', 'activities.id')
      .select(sql<number>`count(*)::integer`.as('count'))
      .where(ofMerchants(merchants))
      .where('status', '=', 'process')
      .executeTakeFirstOrThrow();
    return count;
  },

  approveApplication: ({ id }, context) => audited(context, (scope) => decide(scope, id, 'joined')),

  rejectApplication: ({ id, reason }, context) =>
    audited(context, (scope) => decide(scope, id, 'rejected', reason.trim())),

  issueActivity: ({ activityId, account, reason }, context) =>
    audited(context, async (scope) => ({ ...(await issue(scope, activityId, account)), reason })),
};

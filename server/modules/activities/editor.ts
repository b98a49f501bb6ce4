import { type InsertObject, sql } from 'kysely';
import { type Condition, percentOf } from '../../../schemas/activities.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { Reward } from '../../../schemas/rewards.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import type { ActivityForm, StaffActivity } from '../../../schemas/staff/activities.ts';
import { CallFailure, refusedAt } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { forStaff } from '../../api/staff/for-staff.ts';
import { readPage } from '../../db/lists.ts';
import type { Facts } from '../../db/staff-tables.ts';
import { type Tables, json } from '../../db/tables.ts';
import { audited } from '../audit/audited.ts';
import { readHtml, readSchedule, readWording, scheduleOf } from '../content/staff-input.ts';
import type { Scope } from '../members/store.ts';
import { readReward } from '../rewards/read-reward.ts';
import { hasEnded, isEmptyReward, rewardDue } from './standing.ts';
import { type ActivityRow, activitiesOf, isFull, lockActivity } from './store.ts';

type Columns = Omit<
  InsertObject<Tables, 'activities'>,
  'id' | 'taken' | 'revision' | 'merchant_id' | 'sample' | 'created_at'
>;

function readCondition({ currency }: ResolvedMerchant, condition: Condition, reward: Reward): Condition {
  if (!('amount' in condition)) return { kind: condition.kind };
  const least = checkedUnits(condition.amount);
  if (least === 0n) throw refusedAt('goal', 'Enter an amount above zero.');
  if (condition.kind === 'valid-bet') return { kind: condition.kind, amount: condition.amount };
  if (percentOf(condition) && !('amount' in reward))
    throw refusedAt('percent', 'Only cash or a bonus can be a share of the deposit.');
  if (isEmptyReward(rewardDue({ condition, reward }, least, currency)))
    throw refusedAt('percent', 'This share of the least deposit comes to nothing.');
  return { kind: condition.kind, amount: condition.amount, percent: condition.percent };
}

function readForm(merchant: ResolvedMerchant, form: ActivityForm): Columns {
  const { from, until } = readSchedule('schedule', form.schedule);
  const reward = readReward(merchant, 'reward', form.reward);
  return {
    title: json(readWording(merchant, 'title', form.title)),
    summary: json(readWording(merchant, 'summary', form.summary, { optional: true })),
    terms: json(readHtml(merchant, 'terms', form.terms, { optional: true })),
    motif: form.motif,
    starts_at: from,
    ends_at: until,
    condition: json(readCondition(merchant, form.condition, reward)),
    reward: json(reward),
    reviewed: form.reviewed,
    places: form.places ?? null,
    published: form.published,
  };
}

export function addActivity({ db, clock, merchant }: Scope, form: ActivityForm): Promise<ActivityRow> {
  const owner = { merchant_id: merchant.id, sample: merchant.mode === 'demo', created_at: clock() };
  return db
    .insertInto('activities')
    .values({ ...owner, ...readForm(merchant, form) })
    .returningAll()
    .executeTakeFirstOrThrow();
}

function changeActivity({ db, merchant }: Scope, was: ActivityRow, form: ActivityForm): Promise<ActivityRow> {
  if (form.places !== undefined && form.places < was.taken)
    throw refusedAt('places', `${was.taken} places are taken already.`);
  return db
    .updateTable('activities')
    .set({ ...readForm(merchant, form), revision: was.revision + 1 })
    .where('id', '=', was.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

function phaseOf(activity: ActivityRow, now: Date): StaffActivity['phase'] {
  if (!activity.published) return 'draft';
  if (hasEnded(activity, now)) return 'ended';
  if (activity.starts_at && activity.starts_at > now) return 'scheduled';
  return isFull(activity) ? 'full' : 'running';
}

function factsOf(merchant: ResolvedMerchant, activity: ActivityRow): Facts {
  return {
    title: forStaff(activity.title, merchant),
    published: activity.published,
    from: activity.starts_at?.toISOString(),
    until: activity.ends_at?.toISOString(),
    condition: activity.condition,
    reward: activity.reward,
    reviewed: activity.reviewed,
    places: activity.places ?? undefined,
  };
}

export const activityEditorHandlers: StaffHandlers<'activityList' | 'saveActivity' | 'deleteActivity'> = {
  activityList(request, context) {
    const paid = sql<number>`(select count(*)::integer from activity_entries
      where activity_id = activities.id and status in ('claimed', 'issued'))`;
    const all = activitiesOf(context).selectAll().select(paid.as('paid')).orderBy('id', 'desc');
    return readPage(all, request, (row) => ({
      id: row.id,
      revision: row.revision,
      title: row.title,
      summary: row.summary,
      terms: row.terms,
      motif: row.motif,
      schedule: scheduleOf(row.starts_at, row.ends_at),
      condition: row.condition,
      reward: row.reward,
      reviewed: row.reviewed,
      places: row.places ?? undefined,
      published: row.published,
      phase: phaseOf(row, context.clock()),
      taken: row.taken,
      paid: row.paid,
    }));
  },

  saveActivity: ({ replaces, ...form }, context) =>
    audited(context, async (scope) => {
      const was = replaces && (await lockActivity(scope, replaces.id));
      if (was?.revision !== replaces?.revision)
        throw new CallFailure(
          'invalid-request',
          'A colleague has changed this activity. Reload the page to see how.',
        );
      const saved = await (was ? changeActivity(scope, was, form) : addActivity(scope, form));
      const before = was && factsOf(scope.merchant, was);
      return {
        reply: saved.id,
        subject: `Activity ${saved.id}`,
        before,
        after: factsOf(scope.merchant, saved),
      };
    }),

  deleteActivity: ({ id }, context) =>
    audited(context, async (scope) => {
      const was = await lockActivity(scope, id);
      const entries = scope.db.deleteFrom('activity_entries').where('activity_id', '=', id);
      const gone = await entries.returning('status').execute();
      if (gone.some(({ status }) => status !== 'applying'))
        throw new CallFailure(
          'invalid-request',
          'Players have taken part in it. End or unpublish it instead.',
        );
      await scope.db.deleteFrom('activities').where('id', '=', id).execute();
      return { reply: true, subject: `Activity ${id}`, before: factsOf(scope.merchant, was) };
    }),
};

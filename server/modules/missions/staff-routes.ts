import { sql } from 'kysely';
import { missionLimits } from '../../../schemas/missions.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { toDecimal, unitsPerMajor } from '../../../schemas/rules/money.ts';
import type { StaffRequest } from '../../../schemas/staff/calls.ts';
import type { StaffMission } from '../../../schemas/staff/missions.ts';
import { CallFailure, refusedAt } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { forStaff } from '../../api/staff/for-staff.ts';
import { json } from '../../db/tables.ts';
import { readWording, scheduleOf } from '../content/staff-input.ts';
import type { Scope } from '../members/store.ts';
import { readReward } from '../rewards/read-reward.ts';
import { changeSetup } from '../switches/change-setup.ts';
import { checkChange, phaseAt, readRun } from './campaign.ts';
import { type MissionRow, missionsEndingAfter, missionsOf } from './store.ts';

function termsOf(mission: MissionRow): Omit<StaffMission, 'id' | 'revision' | 'phase' | 'claims'> {
  const { title, text, period, measure, category, goal, reward, starts_at, ends_at } = mission;
  const schedule = scheduleOf(starts_at, ends_at);
  return {
    title,
    text,
    period,
    measure,
    category: category ?? undefined,
    goal: toDecimal(goal),
    reward,
    schedule,
  };
}

function subjectOf({ merchant }: Scope, { id, title }: MissionRow): string {
  return `Mission ${id}: ${forStaff(title, merchant)}`;
}

async function findMission(scope: Scope, id: number): Promise<MissionRow> {
  const mission = await missionsOf(scope)
    .where('id', '=', id)
    .where('deleted', '=', false)
    .executeTakeFirst();
  if (!mission) throw new CallFailure('not-found', 'There is no such mission.');
  return mission;
}

function readGoal({ goal, measure }: StaffRequest<'saveMission'>): bigint {
  const units = checkedUnits(goal);
  if (units === 0n) throw refusedAt('goal', 'Enter a goal above zero.');
  if (measure === 'rounds' && (units % unitsPerMajor > 0n || Number(goal) > missionLimits.rounds))
    throw refusedAt('goal', `Enter a whole number of rounds, up to ${missionLimits.rounds}.`);
  return units;
}

async function save(
  scope: Scope,
  request: StaffRequest<'saveMission'>,
  before?: MissionRow,
): Promise<MissionRow> {
  const { db, clock, merchant } = scope;
  const { period, measure, category = null, replaces } = request;
  const now = clock();
  if (measure === 'deposits' && category) throw refusedAt('category', 'A deposit has no category.');
  if (before && replaces) checkChange(before, replaces.revision, { period, measure, category }, now);
  const values = {
    period,
    measure,
    category,
    title: json(readWording(merchant, 'title', request.title)),
    text: json(readWording(merchant, 'text', request.text, { optional: true })),
    goal: readGoal(request),
    reward: json(readReward(merchant, 'reward', request.reward)),
    ...readRun(request.schedule, before, now),
  };
  if (before) {
    const change = db.updateTable('missions').set({ ...values, revision: before.revision + 1 });
    return change.where('id', '=', before.id).returningAll().executeTakeFirstOrThrow();
  }
  if ((await missionsEndingAfter(scope, now)).length >= missionLimits.current)
    throw refusedAt(
      'title',
      `A brand has at most ${missionLimits.current} missions at a time. End one first.`,
    );
  const insert = db.insertInto('missions').values({ ...values, merchant_id: merchant.id });
  return insert.returningAll().executeTakeFirstOrThrow();
}

export const missionStaffHandlers: StaffHandlers<'missionList' | 'saveMission' | 'deleteMission'> = {
  async missionList(_request, context) {
    const claims = sql<number>`(select count(*)::integer from mission_progress
      where mission_id = missions.id and claimed_at is not null)`;
    const rows = await missionsOf(context).select(claims.as('claims')).where('deleted', '=', false).execute();
    return rows.map((row) => {
      const { id, revision } = row;
      return { id, revision, ...termsOf(row), phase: phaseAt(row, context.clock()), claims: row.claims };
    });
  },

  saveMission: (request, context) =>
    changeSetup(context, async (scope) => {
      const before = request.replaces && (await findMission(scope, request.replaces.id));
      const after = await save(scope, request, before);
      return { subject: subjectOf(scope, after), before: before && termsOf(before), after: termsOf(after) };
    }),

  deleteMission: ({ id }, context) =>
    changeSetup(context, async (scope) => {
      const mission = await findMission(scope, id);
      await scope.db
        .updateTable('missions')
        .set({ deleted: true, ends_at: sql`least(ends_at, ${scope.clock()})` })
        .where('id', '=', id)
        .execute();
      return { subject: subjectOf(scope, mission), before: termsOf(mission) };
    }),
};

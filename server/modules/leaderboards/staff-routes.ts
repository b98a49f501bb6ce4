import { boardLimits } from '../../../schemas/leaderboards.ts';
import type { StaffRequest } from '../../../schemas/staff/calls.ts';
import type { StaffBoard } from '../../../schemas/staff/missions.ts';
import { CallFailure, refusedAt } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { forStaff } from '../../api/staff/for-staff.ts';
import { json } from '../../db/tables.ts';
import { readWording, scheduleOf } from '../content/staff-input.ts';
import type { Scope } from '../members/store.ts';
import { checkChange, phaseAt, readRun } from '../missions/campaign.ts';
import { readReward } from '../rewards/read-reward.ts';
import { changeSetup } from '../switches/change-setup.ts';
import { closePeriods, firstOpenPeriod } from './close.ts';
import { readStaffPlaces } from './staff-places.ts';
import { type BoardRow, boardsEndingAfter, boardsOf } from './store.ts';

function termsOf(board: BoardRow): Omit<StaffBoard, 'id' | 'revision' | 'phase'> {
  const { title, text, period, category, prizes, starts_at, ends_at } = board;
  return {
    title,
    text,
    period,
    category: category ?? undefined,
    prizes,
    schedule: scheduleOf(starts_at, ends_at),
  };
}

function subjectOf({ merchant }: Scope, { id, title }: BoardRow): string {
  return `Leaderboard ${id}: ${forStaff(title, merchant)}`;
}

async function findBoard(scope: Scope, id: number): Promise<BoardRow & { first_open: string | null }> {
  const board = await boardsOf(scope).select(firstOpenPeriod).where('id', '=', id).executeTakeFirst();
  if (!board) throw new CallFailure('not-found', 'There is no such leaderboard.');
  return board;
}

async function save(
  scope: Scope,
  request: StaffRequest<'saveLeaderboard'>,
  before?: BoardRow,
): Promise<BoardRow> {
  const { db, clock, merchant } = scope;
  const { period, category = null, replaces } = request;
  const now = clock();
  if (before && replaces) checkChange(before, replaces.revision, { period, category }, now);
  const values = {
    period,
    category,
    title: json(readWording(merchant, 'title', request.title)),
    text: json(readWording(merchant, 'text', request.text, { optional: true })),
    prizes: json(request.prizes.map((prize, index) => readReward(merchant, `prizes.${index}`, prize))),
    ...readRun(request.schedule, before, now),
  };
  if (before) {
    const change = db.updateTable('leaderboards').set({ ...values, revision: before.revision + 1 });
    return change.where('id', '=', before.id).returningAll().executeTakeFirstOrThrow();
  }
  if ((await boardsEndingAfter(scope, now)).length >= boardLimits.current)
    throw refusedAt(
      'title',
      `A brand has at most ${boardLimits.current} leaderboards at a time. End one first.`,
    );
  const insert = db.insertInto('leaderboards').values({ ...values, merchant_id: merchant.id });
  return insert.returningAll().executeTakeFirstOrThrow();
}

export const leaderboardStaffHandlers: StaffHandlers<
  'leaderboardList' | 'leaderboardPlaces' | 'saveLeaderboard' | 'deleteLeaderboard'
> = {
  async leaderboardList(_request, context) {
    return (await boardsOf(context).execute()).map((row) => {
      return { id: row.id, revision: row.revision, ...termsOf(row), phase: phaseAt(row, context.clock()) };
    });
  },

  leaderboardPlaces: async ({ id, periodStart }, context) =>
    readStaffPlaces(context, await findBoard(context, id), periodStart),

  async saveLeaderboard(request, context) {
    // A period that is over keeps the prizes that it was played for.
    await closePeriods(context);
    return changeSetup(context, async (scope) => {
      const before = request.replaces && (await findBoard(scope, request.replaces.id));
      const after = await save(scope, request, before);
      return { subject: subjectOf(scope, after), before: before && termsOf(before), after: termsOf(after) };
    });
  },

  async deleteLeaderboard({ id }, context) {
    await closePeriods(context);
    return changeSetup(context, async (scope) => {
      const board = await findBoard(scope, id);
      if (board.first_open)
        throw new CallFailure(
          'invalid-request',
          'Players stand on this board. Give it an end, and delete it after that.',
        );
      await scope.db.updateTable('leaderboards').set({ deleted: true }).where('id', '=', id).execute();
      return { subject: subjectOf(scope, board), before: termsOf(board) };
    });
  },
};

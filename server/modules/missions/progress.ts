import { type Selectable, sql } from 'kysely';
import type { Mission } from '../../../schemas/api/missions.ts';
import type { Reward } from '../../../schemas/rewards.ts';
import { firstDayOf } from '../../../schemas/rules/calendar-periods.ts';
import { type Day, dayOf } from '../../../schemas/rules/days.ts';
import type { Tables } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';
import { phaseAt } from './campaign.ts';
import { type MissionRow, missionsOf, periodsOf } from './store.ts';

type ProgressRow = Selectable<Tables['mission_progress']>;

/** One member's go at one period of a mission. */
export interface Attempt {
  mission: MissionRow;
  periodStart: Day;
  isPast: boolean;
  goal: bigint;
  reward: Reward;
  /** After what is owed. */
  progress: bigint;
  owed: bigint;
  status: Mission['status'];
}

const atLeastZero = (units: bigint): bigint => (units > 0n ? units : 0n);

/** A reward that was paid stays paid. What rollbacks took from its goal must be made up before the next. */
function owedAfter(rows: readonly ProgressRow[]): bigint {
  const shares = rows
    .filter(({ claimed_at }) => claimed_at)
    .map(
      ({ goal, progress, made_up }) =>
        atLeastZero(goal + BigInt(made_up) - BigInt(progress)) - BigInt(made_up),
    );
  return atLeastZero(shares.reduce((sum, share) => sum + share, 0n));
}

function attemptsAt(mission: MissionRow, rows: readonly ProgressRow[], current: Day | undefined): Attempt[] {
  const owed = owedAfter(rows);
  const attemptAt = (periodStart: Day): Attempt => {
    const row = rows.find(({ period_start }) => period_start === periodStart);
    const { goal, reward } = row ?? mission;
    const terms = { mission, periodStart, isPast: periodStart !== current, goal, reward };
    if (row?.claimed_at) return { ...terms, progress: goal, owed: 0n, status: 'claimed' };
    const progress = atLeastZero(BigInt(row?.progress ?? 0) - owed);
    return progress < goal
      ? { ...terms, progress, owed, status: 'open' }
      : { ...terms, progress: goal, owed, status: 'complete' };
  };
  const others = rows.map(({ period_start }) => period_start).filter((start) => start !== current);
  const finished = others.map(attemptAt).filter(({ status }) => status === 'complete');
  return current ? [attemptAt(current), ...finished] : finished;
}

/** The running period of each mission, and every earlier one that is finished and unclaimed. Drain first. */
export async function readAttempts(scope: Scope, memberId: number): Promise<Attempt[]> {
  const { db, clock, merchant } = scope;
  const now = clock();
  const today = dayOf(now, merchant.timeZone);
  // Of the periods before this week, only those that can be claimed or that bear on what is owed.
  const rows = await db
    .selectFrom('mission_progress')
    .innerJoin('missions', 'missions.id', 'mission_id')
    .selectAll('mission_progress')
    .where('member_id', '=', memberId)
    .where(
      sql<boolean>`(period = 'once' or period_start >= ${firstDayOf('week', today)}::date or made_up > 0
        or (claimed_at is null) = (progress >= mission_progress.goal))`,
    )
    .orderBy('period_start')
    .execute();
  const begun = [...new Set(rows.map(({ mission_id }) => mission_id))];
  const missions = await missionsOf(scope)
    .where(sql<boolean>`(ends_at is null or ends_at > ${now} or id = any(${begun}::integer[]))`)
    .execute();
  return missions.flatMap((mission) => {
    const current =
      phaseAt(mission, now) === 'running' ? periodsOf(mission, merchant.timeZone)(today) : undefined;
    return attemptsAt(
      mission,
      rows.filter(({ mission_id }) => mission_id === mission.id),
      current,
    );
  });
}

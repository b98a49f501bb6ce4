// What missions and leaderboards have in common: a time in which play counts, and the rules for changing it.
import type { GameCategory } from '../../../schemas/categories.ts';
import { type CalendarPeriod, firstDayAfter } from '../../../schemas/rules/calendar-periods.ts';
import { type Day, dayOf, startOfDay } from '../../../schemas/rules/days.ts';
import type { Phase } from '../../../schemas/staff/missions.ts';
import type { Schedule } from '../../../schemas/staff/wording.ts';
import { CallFailure, refusedAt } from '../../api/failure.ts';
import { readSchedule } from '../content/staff-input.ts';
import type { SettledRound } from '../roll-ups/settled-rounds.ts';

export interface Run {
  starts_at: Date;
  ends_at: Date | null;
}

export function phaseAt({ starts_at, ends_at }: Run, instant: Date): Phase {
  if (ends_at && ends_at <= instant) return 'ended';
  return instant < starts_at ? 'scheduled' : 'running';
}

/** It goes by a round's first settlement, so a rollback reaches exactly what the round counted towards. */
export function countsRound(campaign: Run & { category: GameCategory | null }, round: SettledRound): boolean {
  if (round.wasBlocked || round.validBet === 0n) return false;
  return (
    (campaign.category ?? round.category) === round.category &&
    phaseAt(campaign, round.settledAt) === 'running'
  );
}

export function earliestSettlement(rounds: readonly SettledRound[]): Date {
  return new Date(Math.min(...rounds.map(({ settledAt }) => settledAt.getTime())));
}

export function settledDayOf({ settledAt, countedAt, day }: SettledRound, timeZone: string): Day {
  return settledAt.getTime() === countedAt.getTime() ? day : dayOf(settledAt, timeZone);
}

/** The schedule's end cuts the last period short. */
export function endOfPeriod({ ends_at }: Run, period: CalendarPeriod, start: Day, timeZone: string): Date {
  const end = startOfDay(firstDayAfter(period, start), timeZone);
  return ends_at && ends_at < end ? ends_at : end;
}

/** Play is counted as it settles, so no change may reach into the past. */
export function readRun(schedule: Schedule, before: Run | undefined, now: Date): Run {
  const { from, until } = readSchedule('schedule', schedule);
  const phase = before ? phaseAt(before, now) : 'scheduled';
  if (!before || phase === 'scheduled') {
    if (until && until <= now) throw refusedAt('schedule', 'The end has passed already.');
    return { starts_at: from && from > now ? from : now, ends_at: until };
  }
  const { starts_at, ends_at } = before;
  if (from?.getTime() !== starts_at.getTime())
    throw refusedAt('schedule', 'It has started, so its start cannot change.');
  if (phase === 'running') return { starts_at, ends_at: until && until < now ? now : until };
  if (until?.getTime() !== ends_at?.getTime())
    throw refusedAt('schedule', 'It has ended, and cannot start again. Add a new one.');
  return { starts_at, ends_at };
}

/** Refuses a change made from an outdated form, or one to what has been counted so far. */
export function checkChange<Fixed extends object>(
  before: Run & Fixed & { revision: number },
  revision: number,
  fixed: Fixed,
  now: Date,
): void {
  if (before.revision !== revision)
    throw new CallFailure('already-decided', 'A colleague has changed this meanwhile. Open it again.');
  if (phaseAt(before, now) === 'scheduled') return;
  const [field] = Object.entries(fixed).find(([name, value]) => Reflect.get(before, name) !== value) ?? [];
  if (field) throw refusedAt(field, 'It has started, so this cannot change. End it and add a new one.');
}

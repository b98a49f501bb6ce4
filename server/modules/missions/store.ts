import type { SelectQueryBuilder, Selectable } from 'kysely';
import { firstDayOf } from '../../../schemas/rules/calendar-periods.ts';
import { type Day, dayOf } from '../../../schemas/rules/days.ts';
import type { Tables } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';

export type MissionRow = Selectable<Tables['missions']>;

/** Deleted ones too: they may still be claimed, and reached by a rollback. */
export function missionsOf({ db, merchant }: Scope): SelectQueryBuilder<Tables, 'missions', MissionRow> {
  return db.selectFrom('missions').selectAll().where('merchant_id', '=', merchant.id).orderBy('id');
}

export function missionsEndingAfter(scope: Scope, instant: Date): Promise<MissionRow[]> {
  return missionsOf(scope)
    .where((row) => row.or([row('ends_at', 'is', null), row('ends_at', '>', instant)]))
    .execute();
}

/** Gives the period that holds a day. A one-off mission has one, from its start. */
export function periodsOf({ period, starts_at }: MissionRow, timeZone: string): (day: Day) => Day {
  if (period !== 'once') return (day) => firstDayOf(period, day);
  const only = dayOf(starts_at, timeZone);
  return () => only;
}

import type { SelectQueryBuilder, Selectable } from 'kysely';
import { firstDayOf } from '../../../schemas/rules/calendar-periods.ts';
import { type Day, dayOf, startOfDay } from '../../../schemas/rules/days.ts';
import type { Tables } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';
import { endOfPeriod, phaseAt } from '../missions/campaign.ts';

export type BoardRow = Selectable<Tables['leaderboards']>;

export function boardsOf({ db, merchant }: Scope): SelectQueryBuilder<Tables, 'leaderboards', BoardRow> {
  const own = db.selectFrom('leaderboards').selectAll().where('merchant_id', '=', merchant.id);
  return own.where('deleted', '=', false).orderBy('id');
}

export function boardsEndingAfter(scope: Scope, instant: Date): Promise<BoardRow[]> {
  return boardsOf(scope)
    .where((row) => row.or([row('ends_at', 'is', null), row('ends_at', '>', instant)]))
    .execute();
}

/** Undefined before the board's start and after its end. */
export function runningPeriodOf({ clock, merchant }: Scope, board: BoardRow): Day | undefined {
  if (phaseAt(board, clock()) !== 'running') return undefined;
  return firstDayOf(board.period, dayOf(clock(), merchant.timeZone));
}

/** A period's instants, cut to the board's schedule. */
export function spanOf({ merchant }: Scope, board: BoardRow, start: Day): { starts_at: Date; ends_at: Date } {
  const midnight = startOfDay(start, merchant.timeZone);
  return {
    starts_at: midnight < board.starts_at ? board.starts_at : midnight,
    ends_at: endOfPeriod(board, board.period, start, merchant.timeZone),
  };
}

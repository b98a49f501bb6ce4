import { type SelectQueryBuilder, type Selectable, type UpdateObject, sql } from 'kysely';
import type { EntryStatus } from '../../../schemas/activities.ts';
import { CallFailure } from '../../api/failure.ts';
import { type Tables, json } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';

export type ActivityRow = Selectable<Tables['activities']>;
export type Entry = Selectable<Tables['activity_entries']>;

/** A demo's activities stay behind when it goes into production, as its members do. */
export function activitiesOf({ db, merchant }: Scope): SelectQueryBuilder<Tables, 'activities', object> {
  return db
    .selectFrom('activities')
    .where('activities.merchant_id', '=', merchant.id)
    .where('activities.sample', '=', merchant.mode === 'demo');
}

/** It needs a transaction, and the member's lock first where there is a member. */
export async function lockActivity(scope: Scope, id: number): Promise<ActivityRow> {
  const found = await activitiesOf(scope)
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!found) throw new CallFailure('not-found', `There is no activity ${id}.`);
  return found;
}

export function findEntry({ db }: Scope, memberId: number, activityId: number): Promise<Entry | undefined> {
  return db
    .selectFrom('activity_entries')
    .selectAll()
    .where('member_id', '=', memberId)
    .where('activity_id', '=', activityId)
    .executeTakeFirst();
}

export function holdsPlace(status: EntryStatus | undefined): boolean {
  return status !== undefined && status !== 'applying' && status !== 'rejected';
}

export function isFull({ places, taken }: Pick<ActivityRow, 'places' | 'taken'>): boolean {
  return places !== null && taken >= places;
}

/** A member and an activity, both locked. */
export interface Seat {
  memberId: number;
  activity: ActivityRow;
  entry: Entry | undefined;
}

type Columns = UpdateObject<Tables, 'activity_entries'>;
export type EntryChange = { status: EntryStatus } & Pick<
  Columns,
  'reward' | 'comment' | 'pictures' | 'contact' | 'reason'
>;

/** The one way in which an entry changes, so that the count of places follows it. */
export async function writeEntry(scope: Scope, seat: Seat, change: EntryChange): Promise<void> {
  const { db, clock, merchant } = scope;
  const { memberId, activity, entry } = seat;
  const terms = { condition: json(activity.condition), reward: json(activity.reward), joined_at: clock() };
  if (entry) {
    const changed = entry.status === 'applying' ? { ...terms, ...change } : change;
    await db.updateTable('activity_entries').set(changed).where('id', '=', entry.id).execute();
  } else {
    const owner = { merchant_id: merchant.id, member_id: memberId, activity_id: activity.id };
    await db
      .insertInto('activity_entries')
      .values({ ...owner, ...terms, ...change })
      .execute();
  }
  const step = Number(holdsPlace(change.status)) - Number(holdsPlace(entry?.status));
  if (step === 0) return;
  await db
    .updateTable('activities')
    .set({ taken: sql`taken + ${step}` })
    .where('id', '=', activity.id)
    .execute();
}

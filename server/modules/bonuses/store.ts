import type { SelectQueryBuilder, Selectable } from 'kysely';
import type { Tables } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';

export type BonusRow = Selectable<Tables['bonuses']>;

export const runningStatuses = ['waiting', 'active'] as const;

export function bonusesOf({ db }: Scope, memberId: number): SelectQueryBuilder<Tables, 'bonuses', BonusRow> {
  return db.selectFrom('bonuses').selectAll('bonuses').where('member_id', '=', memberId);
}

export function referenceOf({ id }: Pick<BonusRow, 'id'>): string {
  return `B${id}`;
}

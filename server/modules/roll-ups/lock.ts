import { lockName } from '../../db/lock.ts';
import type { Scope } from '../members/store.ts';

/** Until its transaction ends, nobody else counts a round for this merchant. Take it before any member's lock. */
export function lockRollUps({ db, merchant }: Scope): Promise<void> {
  return lockName(db, `roll-ups:${merchant.id}`);
}

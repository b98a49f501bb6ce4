// Bonuses for tests of the server, granted as every real one is.
import { randomUUID } from 'node:crypto';
import { type BonusTerms, usualBonusTerms } from '../../schemas/rewards.ts';
import { toDecimal } from '../../schemas/rules/money.ts';
import type { Scope } from '../../server/modules/members/store.ts';
import { giveReward } from '../../server/modules/rewards/give-reward.ts';

export function giveBonus(scope: Scope, memberId: number, units: bigint, terms: Partial<BonusTerms> = {}) {
  const reward = {
    kind: 'bonus',
    amount: toDecimal(units),
    terms: { ...usualBonusTerms, ...terms },
  } as const;
  return scope.db
    .transaction()
    .execute((db) => giveReward({ ...scope, db }, memberId, reward, { key: randomUUID(), source: 'staff' }));
}

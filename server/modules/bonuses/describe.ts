import { type SelectQueryBuilder, sql } from 'kysely';
import type { Bonus } from '../../../schemas/api/bonuses.ts';
import { toBalance, toDecimal } from '../../../schemas/rules/money.ts';
import type { Tables } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';
import { type BonusRow, bonusesOf, referenceOf } from './store.ts';
import { fullWeight, rolledUp } from './wagering.ts';

type Standing = BonusRow & { weighted: string; held: bigint };

/** A member's bonuses, with what `describeBonus` needs. */
export function standingsOf(scope: Scope, memberId: number): SelectQueryBuilder<Tables, 'bonuses', Standing> {
  return bonusesOf(scope, memberId).select([
    rolledUp.as('weighted'),
    sql<bigint>`balance_of(member_id, 'bonus')`.as('held'),
  ]);
}

export function describeBonus({ merchant: { currency } }: Scope, bonus: Standing): Bonus {
  const goal = bonus.amount * BigInt(bonus.terms.multiple);
  const isActive = bonus.status === 'active';
  const wagered = isActive ? BigInt(bonus.weighted) / fullWeight : BigInt(bonus.wagered);
  return {
    id: bonus.id,
    reference: referenceOf(bonus),
    source: bonus.source,
    status: bonus.loss ?? bonus.status,
    amount: toDecimal(bonus.amount),
    terms: bonus.terms,
    goal: toDecimal(goal),
    wagered: wagered < goal ? toBalance(wagered, currency) : toDecimal(goal),
    balance: toBalance(isActive ? bonus.held : bonus.closing_balance, currency),
    converted: toDecimal(bonus.converted),
    grantedAt: bonus.granted_at.toISOString(),
    expiresAt: bonus.expires_at?.toISOString(),
    endedAt: bonus.ended_at?.toISOString(),
  };
}

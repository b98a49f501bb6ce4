import { type RawBuilder, type SelectQueryBuilder, type Selectable, sql } from 'kysely';
import type { Contract } from '../../../schemas/api/contracts.ts';
import type { ContractKind, ContractTerms } from '../../../schemas/contracts.ts';
import { lockName } from '../../db/lock.ts';
import type { Tables } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';

export type ContractRow = Selectable<Tables['contracts']> & {
  account: string;
  upline_account: string | null;
};

/** One change can reach down a whole tree, so a merchant's contracts change one at a time. */
export function lockContracts({ db, merchant }: Scope): Promise<void> {
  return lockName(db, `contracts:${merchant.id}`);
}

export function contractsOf({ db, merchant }: Scope): SelectQueryBuilder<Tables, 'contracts', ContractRow> {
  return db
    .selectFrom('contracts')
    .selectAll()
    .select([
      sql<string>`(select account from members where id = contracts.member_id)`.as('account'),
      sql<string | null>`(select account from members where id = contracts.upline_id)`.as('upline_account'),
    ])
    .where('merchant_id', '=', merchant.id);
}

/** It waits for an answer, or pays now, or will. */
export function isCurrent(now: Date): RawBuilder<boolean> {
  return sql`(status in ('offered', 'active') or (ends_at > ${now} and ends_at > starts_at))`;
}

export function findContract(
  scope: Scope,
  memberId: number,
  kind: ContractKind,
  status: 'offered' | 'active',
): Promise<ContractRow | undefined> {
  const ofKind = contractsOf(scope).where('member_id', '=', memberId).where('kind', '=', kind);
  return ofKind.where('status', '=', status).executeTakeFirst();
}

export interface PayingContract {
  id: number;
  terms: ContractTerms;
}

/** By agent: the contracts that pay for the period which starts then. */
export async function contractsInForce(
  { db, merchant }: Scope,
  kind: ContractKind,
  start: Date,
): Promise<Map<number, PayingContract>> {
  const rows = await db
    .selectFrom('contracts')
    .select(['id', 'member_id', 'terms'])
    .where('merchant_id', '=', merchant.id)
    .where('kind', '=', kind)
    .where('starts_at', '<=', start)
    .where((row) => row.or([row('ends_at', 'is', null), row('ends_at', '>', start)]))
    .execute();
  return new Map(rows.map(({ member_id, ...contract }) => [member_id, contract]));
}

export function describeContract(row: ContractRow): Contract {
  const { id, kind, status, terms, upline_id, upline_account } = row;
  return {
    id,
    kind,
    status,
    terms,
    upline: upline_id && upline_account ? { id: upline_id, account: upline_account } : undefined,
    downline: { id: row.member_id, account: row.account },
    offeredAt: row.offered_at.toISOString(),
    startsAt: row.starts_at?.toISOString(),
    endsAt: row.ends_at?.toISOString(),
    endedBy: row.ended_by ?? undefined,
  };
}

import type { ContractEnder, ContractSide, ContractStatus } from '../../../schemas/contracts.ts';
import { notify } from '../inbox/notify.ts';
import type { Scope } from '../members/store.ts';
import type { ContractRow } from './store.ts';

type News =
  | { kind: `contract-${'offered' | 'accepted' | 'rejected' | 'withdrawn'}` }
  | { kind: 'contract-terminated' | 'contract-cascaded'; time: Date };

/** Tells one side of a contract, naming the other. The house has no inbox. */
export async function tell(
  scope: Scope,
  contract: ContractRow,
  side: ContractSide,
  news: News,
): Promise<void> {
  const [to, name] =
    side === 'upline'
      ? [contract.upline_id, contract.account]
      : [contract.member_id, contract.upline_account ?? scope.merchant.name];
  if (to) await notify(scope, to, { ...news, name, query: `contract=${contract.kind}` });
}

/** A contract that was active pays until `endsAt`. */
export async function endContract(
  { db }: Scope,
  { id }: ContractRow,
  status: Exclude<ContractStatus, 'offered' | 'active'>,
  by: ContractEnder,
  endsAt: Date | null = null,
): Promise<void> {
  await db
    .updateTable('contracts')
    .set({ status, ended_by: by, ends_at: endsAt })
    .where('id', '=', id)
    .execute();
}

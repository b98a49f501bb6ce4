import type { ContractTerms } from '../../../schemas/contracts.ts';
import { findExcess } from '../../../schemas/rules/contract-terms.ts';
import type { Scope } from '../members/store.ts';
import { endContract, tell } from './end.ts';
import { type ContractRow, contractsOf } from './store.ts';

/**
 * The contracts and offers that cannot stand once this agent has these terms, or none: those that give more, and
 * then all that their holders have granted in turn.
 */
export async function findUncovered(
  scope: Scope,
  { member_id, kind }: ContractRow,
  terms: ContractTerms | undefined,
): Promise<ContractRow[]> {
  const open = contractsOf(scope)
    .where('kind', '=', kind)
    .where('status', 'in', ['offered', 'active'])
    .orderBy('id');
  const direct = await open.where('upline_id', '=', member_id).execute();
  const uncovered = direct.filter((granted) => !terms || findExcess(granted.terms, terms));
  // The loop reaches the rows that it adds.
  for (const { status, member_id: holder } of uncovered)
    if (status === 'active') uncovered.push(...(await open.where('upline_id', '=', holder).execute()));
  return uncovered;
}

export async function endUncovered(
  scope: Scope,
  uncovered: readonly ContractRow[],
  time: Date,
): Promise<void> {
  for (const contract of uncovered) {
    if (contract.status === 'active') {
      await endContract(scope, contract, 'terminated', 'cascade', time);
      await tell(scope, contract, 'downline', { kind: 'contract-cascaded', time });
    } else {
      await endContract(scope, contract, 'withdrawn', 'cascade');
      await tell(scope, contract, 'downline', { kind: 'contract-withdrawn' });
    }
  }
}

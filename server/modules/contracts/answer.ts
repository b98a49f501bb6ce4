import type { ContractOutcome } from '../../../schemas/api/contracts.ts';
import {
  type ContractAction,
  type ContractKind,
  type ContractSide,
  contractTransitions,
  mayTake,
} from '../../../schemas/contracts.ts';
import { CallFailure } from '../../api/failure.ts';
import type { Scope } from '../members/store.ts';
import { currentPeriodEnd, startSettling } from '../settlement/open-periods.ts';
import { endUncovered, findUncovered } from './cascade.ts';
import { endContract, tell } from './end.ts';
import { type ContractRow, contractsOf, describeContract, findContract, lockContracts } from './store.ts';

export interface Answer {
  by: { memberId: number; kind: ContractKind } | 'staff';
  contractId: number;
  action: ContractAction;
  acknowledged?: readonly number[] | undefined;
}

/** Staff are the upline of a top agent. They may terminate any contract too, since the house pays it. */
function sideOf(contract: ContractRow, { by, action }: Answer): ContractSide | undefined {
  if (by === 'staff') return contract.upline_id === null || action === 'terminate' ? 'upline' : undefined;
  if (by.kind !== contract.kind) return undefined;
  if (by.memberId === contract.member_id) return 'downline';
  return by.memberId === contract.upline_id ? 'upline' : undefined;
}

function refusalOf({ status, ended_by }: ContractRow, action: ContractAction): CallFailure {
  if (status === 'withdrawn' && ended_by === 'replaced')
    return new CallFailure('offer-changed', 'This offer has changed. Look at the new one.');
  if (status === 'withdrawn') return new CallFailure('offer-withdrawn', 'This offer has been withdrawn.');
  return new CallFailure('already-decided', `You cannot ${action} this contract, which is ${status}.`);
}

async function activate(scope: Scope, contract: ContractRow, startsAt: Date): Promise<void> {
  const before = await findContract(scope, contract.member_id, contract.kind, 'active');
  if (before) await endContract(scope, before, 'superseded', 'replaced', startsAt);
  await scope.db
    .updateTable('contracts')
    .set({ status: 'active', starts_at: startsAt })
    .where('id', '=', contract.id)
    .execute();
  await startSettling(scope, contract.kind);
  await tell(scope, contract, 'upline', { kind: 'contract-accepted' });
}

async function take(
  scope: Scope,
  contract: ContractRow,
  answer: Answer,
  side: ContractSide,
  time: Date,
): Promise<void> {
  const { action } = answer;
  if (action === 'accept') return activate(scope, contract, time);
  const by = answer.by === 'staff' ? 'staff' : side;
  const other = side === 'upline' ? 'downline' : 'upline';
  if (action !== 'terminate') {
    const status = action === 'reject' ? 'rejected' : 'withdrawn';
    await endContract(scope, contract, status, by);
    return tell(scope, contract, other, { kind: `contract-${status}` });
  }
  await endContract(scope, contract, 'terminated', by, time);
  for (const told of by === 'staff' ? (['upline', 'downline'] as const) : ([other] as const))
    await tell(scope, contract, told, { kind: 'contract-terminated', time });
}

/** Call it in a transaction. A step that would end contracts below changes nothing until each is acknowledged. */
export async function answerContract(scope: Scope, answer: Answer): Promise<ContractOutcome> {
  const { action, acknowledged = [] } = answer;
  await lockContracts(scope);
  const row = contractsOf(scope).where('id', '=', answer.contractId);
  const contract = await row.executeTakeFirst();
  const side = contract && sideOf(contract, answer);
  if (!contract || !side) throw new CallFailure('not-found', 'You have no such contract.');
  const { to, by } = contractTransitions[action];
  if (!by.includes(side))
    throw new CallFailure('invalid-request', `Only the other side can ${action} this offer.`);
  // A retry after a lost reply succeeds.
  const isRepeat = contract.status === to && contract.ended_by !== 'replaced';
  if (!isRepeat && !mayTake(action, contract.status, side)) throw refusalOf(contract, action);

  const time = await currentPeriodEnd(scope, contract.kind);
  const reachesDown = !isRepeat && (action === 'accept' || action === 'terminate');
  const uncovered = reachesDown
    ? await findUncovered(scope, contract, action === 'accept' ? contract.terms : undefined)
    : [];
  const affected = uncovered
    .filter(({ status }) => status === 'active')
    .map(({ id, account, upline_id }) => ({
      contractId: id,
      account,
      isDirect: upline_id === contract.member_id,
    }));
  const isDone = affected.every(({ contractId }) => acknowledged.includes(contractId));
  if (isDone && !isRepeat) {
    await take(scope, contract, answer, side, time);
    await endUncovered(scope, uncovered, time);
  }
  const now = describeContract(await row.executeTakeFirstOrThrow());
  return { isDone, contract: now, affected, takesEffectAt: time.toISOString() };
}

import type { ContractOutcome } from '../../../schemas/api/contracts.ts';
import type { contractStaffCalls } from '../../../schemas/staff/contracts.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { readPage } from '../../db/lists.ts';
import { type Deed, audited } from '../audit/audited.ts';
import { requirePlayer } from '../players/find.ts';
import { readRuns, readStatements } from '../settlement/statements.ts';
import { answerContract } from './answer.ts';
import { agentsBelow, offerContract } from './offer.ts';
import { contractsOf, describeContract, isCurrent } from './store.ts';

function deedOf(reply: ContractOutcome): Deed & { reply: ContractOutcome } {
  const { id, kind, status, terms, downline } = reply.contract;
  const below = reply.affected.map(({ account }) => account).join(', ') || undefined;
  const after = {
    contract: id,
    kind,
    status,
    terms: JSON.stringify(terms),
    [reply.isDone ? 'alsoEnded' : 'warnedOf']: below,
  };
  return { reply, subject: downline.account, memberId: downline.id, after };
}

export const contractStaffHandlers: StaffHandlers<keyof typeof contractStaffCalls> = {
  agentContracts({ memberId, ...page }, context) {
    const all = contractsOf(context).orderBy('id', 'desc');
    const query = memberId
      ? all.where('member_id', '=', memberId)
      : all.where('upline_id', 'is', null).where(isCurrent(context.clock()));
    return readPage(query, page, describeContract);
  },

  houseAgents: (_request, context) => agentsBelow(context, null),

  offerHouseContract: ({ memberId, kind, terms }, context) =>
    audited(context, async (transaction) => {
      await requirePlayer(transaction, memberId);
      return deedOf(await offerContract(transaction, { uplineId: null, downlineId: memberId, kind, terms }));
    }),

  endContract: ({ reason, contractId, action, acknowledged }, context) =>
    audited(context, async (transaction) => ({
      ...deedOf(await answerContract(transaction, { by: 'staff', contractId, action, acknowledged })),
      reason,
    })),

  settlementRuns: (request, context) => readRuns(context, request),
  agentStatements: (request, context) => readStatements(context, request),
};

import { sql } from 'kysely';
import type { ContractOutcome, ContractStep, contractCalls } from '../../../schemas/api/contracts.ts';
import { type ContractKind, flagOfContract } from '../../../schemas/contracts.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { currentPeriodEnd } from '../settlement/open-periods.ts';
import { readStatements } from '../settlement/statements.ts';
import { answerContract } from './answer.ts';
import { agentsBelow, offerContract } from './offer.ts';
import { contractsOf, describeContract, isCurrent } from './store.ts';

function takeStep(kind: ContractKind, step: ContractStep, context: CallContext): Promise<ContractOutcome> {
  const { action, downlineId, terms, contractId, acknowledged } = step;
  const memberId = sessionOf(context).member.id;
  return context.db.transaction().execute((db) => {
    const scope = { ...context, db };
    if (action === 'offer' && downlineId && terms)
      return offerContract(scope, { uplineId: memberId, downlineId, kind, terms });
    if (action !== 'offer' && contractId)
      return answerContract(scope, { by: { memberId, kind }, contractId, action, acknowledged });
    throw new CallFailure(
      'invalid-request',
      'An offer needs downlineId and terms, and any other action contractId.',
    );
  });
}

const isLatest = sql<boolean>`not exists (
  select from contracts later
  where later.member_id = contracts.member_id and later.kind = contracts.kind and later.id > contracts.id
)`;

export const contractHandlers: Handlers<keyof typeof contractCalls> = {
  async consolidatedFunds(_request, context) {
    const open = await contractsOf(context)
      .where('member_id', '=', sessionOf(context).member.id)
      .where('status', 'in', ['offered', 'active'])
      .execute();
    function stateOf(kind: ContractKind): 'none' | 'pending' | 'active' {
      const own = context.isOn(flagOfContract[kind]) ? open.filter((contract) => contract.kind === kind) : [];
      if (own.length === 0) return 'none';
      return own.some(({ status }) => status === 'offered') ? 'pending' : 'active';
    }
    return {
      divtypereq: stateOf('dividend'),
      dailysalreqtype: stateOf('daily'),
      contracthoursalreq: stateOf('hourly'),
      realtimesalreqtype: stateOf('realtime'),
    };
  },

  async contracts({ kind }, context) {
    const { clock, merchant } = context;
    if (!context.isOn(flagOfContract[kind]))
      throw new CallFailure('module-disabled', 'This kind of contract is off.');
    const { id, upline_id } = sessionOf(context).member;
    const ofKind = contractsOf(context).where('kind', '=', kind).orderBy('id');
    const own = await ofKind.where('member_id', '=', id).where(isCurrent(clock())).execute();
    const granted = await ofKind
      .where('upline_id', '=', id)
      .where((row) => row.or([isCurrent(clock()), isLatest]))
      .execute();
    return {
      hasUpline: upline_id !== null,
      own: own.map(describeContract),
      granted: granted.map(describeContract),
      downlines: await agentsBelow(context, id),
      periodEndsAt: (await currentPeriodEnd(context, kind)).toISOString(),
      activeBet: merchant.server.agents.activeBet,
      carriesDeficit: merchant.server.agents.carryDeficit,
    };
  },

  processDividend: (step, context) => takeStep('dividend', step, context),
  processDailySalary: (step, context) => takeStep('daily', step, context),
  processHourlySalary: (step, context) => takeStep('hourly', step, context),
  processRealtimeSalary: (step, context) => takeStep('realtime', step, context),

  statements: ({ page, pageSize, from, to, kind }, context) =>
    readStatements(context, { page, pageSize, from, to, kind, memberId: sessionOf(context).member.id }),
};

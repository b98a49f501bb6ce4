import { sql } from 'kysely';
import type { ContractOutcome } from '../../../schemas/api/contracts.ts';
import { type ContractKind, type ContractTerms, flagOfContract } from '../../../schemas/contracts.ts';
import { type TermsProblem, findTermsProblem } from '../../../schemas/rules/contract-terms.ts';
import { CallFailure } from '../../api/failure.ts';
import { json } from '../../db/tables.ts';
import { canonical } from '../../seeding/seed-part.ts';
import { type Scope, activeRole, findMember } from '../members/store.ts';
import { currentPeriodEnd } from '../settlement/open-periods.ts';
import { endContract, tell } from './end.ts';
import { contractsOf, describeContract, findContract, lockContracts } from './store.ts';

export interface Offer {
  /** Null is the house, which offers to agents without an upline. */
  uplineId: number | null;
  downlineId: number;
  kind: ContractKind;
  terms: ContractTerms;
}

const sentences: Record<TermsProblem['code'], string> = {
  'wrong-shape': 'These terms do not fit this kind of contract.',
  'rate-out-of-range': 'A rate must be above 0% and at most 100%.',
  'tiers-out-of-order':
    'Each tier must ask for more than the one before it, for no less of anything, and pay more.',
  'above-own-rate': 'You cannot offer more than your own rate.',
  'below-own-bet': 'You cannot count smaller bets than your own contract does.',
};

/** Those to whom this agent, or the house, can make an offer. */
export async function agentsBelow(
  scope: Scope,
  uplineId: number | null,
): Promise<{ id: number; account: string }[]> {
  const { db, merchant } = scope;
  const below = await db
    .selectFrom('members')
    .selectAll()
    .where('merchant_id', '=', merchant.id)
    .where('upline_id', uplineId ? '=' : 'is', uplineId)
    .where(sql<boolean>`type = any(${merchant.auth.memberTypes.agent}::integer[])`)
    .orderBy('account')
    .execute();
  return below.filter((member) => activeRole(scope, member)).map(({ id, account }) => ({ id, account }));
}

async function checkOffer(scope: Scope, { uplineId, downlineId, kind, terms }: Offer): Promise<void> {
  if (!scope.merchant.flags.includes(flagOfContract[kind]))
    throw new CallFailure('module-disabled', `This brand has the flag ${flagOfContract[kind]} off.`);
  const downline = await findMember(scope, downlineId);
  // One refusal for all, so that it tells nothing of an id outside the team.
  if (downline?.upline_id !== uplineId || activeRole(scope, downline) !== 'agent') {
    const who = uplineId ? 'an agent directly below you' : 'an agent without an upline';
    throw new CallFailure('not-direct-downline', `You can offer a contract only to ${who}.`);
  }
  const own = uplineId ? await findContract(scope, uplineId, kind, 'active') : undefined;
  if (uplineId && !own)
    throw new CallFailure('no-own-contract', 'You need such a contract yourself. Ask your agent.');
  const problem = findTermsProblem(kind, terms, own?.terms);
  if (!problem) return;
  const sentence = sentences[problem.code];
  const code =
    problem.code === 'above-own-rate' || problem.code === 'below-own-bet'
      ? 'above-own-rate'
      : 'invalid-request';
  throw new CallFailure(code, sentence, { sentences: { [`terms.${problem.field}`]: sentence } });
}

/** Call it in a transaction. An offer never changes: a new one takes the place of the last, under a new id. */
export async function offerContract(scope: Scope, offer: Offer): Promise<ContractOutcome> {
  const { db, clock, merchant } = scope;
  const { uplineId, downlineId, kind, terms } = offer;
  await lockContracts(scope);
  await checkOffer(scope, offer);
  let contract = await findContract(scope, downlineId, kind, 'offered');
  if (!contract || canonical(contract.terms) !== canonical(terms)) {
    if (contract) await endContract(scope, contract, 'withdrawn', 'replaced');
    const { id } = await db
      .insertInto('contracts')
      .values({
        merchant_id: merchant.id,
        member_id: downlineId,
        upline_id: uplineId,
        kind,
        status: 'offered',
        terms: json(terms),
        offered_at: clock(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    contract = await contractsOf(scope).where('id', '=', id).executeTakeFirstOrThrow();
    await tell(scope, contract, 'downline', { kind: 'contract-offered' });
  }
  const takesEffectAt = (await currentPeriodEnd(scope, kind)).toISOString();
  return { isDone: true, contract: describeContract(contract), affected: [], takesEffectAt };
}

import {
  type ContractKind,
  type ContractTerms,
  contractKinds,
  flagOfContract,
} from '../../schemas/contracts.ts';
import { answerContract } from '../modules/contracts/answer.ts';
import { offerContract } from '../modules/contracts/offer.ts';
import { contractsOf, lockContracts } from '../modules/contracts/store.ts';
import { type Member, type Scope, activeRole, updateMember } from '../modules/members/store.ts';
import { playAmount } from './sample-amount.ts';

/** From the top. Each is the upline of the next. */
export const sampleAgents = ['agent', 'subagent', 'papertiger7'] as const;

/** The top agent's highest rates, in hundredths of a percent. Each level down has a quarter less. */
const topRates: Record<ContractKind, number> = { dividend: 4000, daily: 240, hourly: 80, realtime: 40 };
const quartersOfOffer = 3.5;

function sampleTerms({ merchant }: Scope, kind: ContractKind, quarters: number): ContractTerms {
  const rateAt = (share: number): string => String(Math.round((topRates[kind] * quarters * share) / 4) / 100);
  if (kind === 'realtime') {
    const tier = { validBet: '0', activeMembers: 0, rate: rateAt(0.5), lossRate: rateAt(1) };
    return { tiers: [tier], singleBet: playAmount(merchant, 1) };
  }
  const step = kind === 'dividend' ? 500 : 100;
  return {
    tiers: [0.5, 0.75, 1].map((share, index) => ({
      validBet: playAmount(merchant, step * index ** 2),
      ...(kind === 'dividend' && { netRevenue: playAmount(merchant, 50 * index) }),
      activeMembers: index,
      rate: rateAt(share),
    })),
  };
}

/**
 * Signs every kind down the line of sample agents at `signedAt`, and leaves the second with a better daily offer.
 * Call it in the last sitting's transaction: the settlement job leaves a brand alone until its first contract, so it
 * cannot close a past period before that period's bets exist.
 */
export async function makeSampleContracts(
  scope: Scope,
  agents: readonly (Member | undefined)[],
  signedAt: Date,
): Promise<void> {
  const kinds = contractKinds.filter((kind) => scope.merchant.flags.includes(flagOfContract[kind]));
  if (kinds.length === 0) return;
  await lockContracts(scope);
  // A visitor was quicker, and theirs stand.
  if (await contractsOf(scope).limit(1).executeTakeFirst()) return;
  const then = { ...scope, clock: () => signedAt };
  let uplineId: number | null = null;
  for (const [level, agent] of agents.entries()) {
    if (agent?.upline_id !== uplineId || activeRole(scope, agent) !== 'agent') return;
    const sides = { uplineId, downlineId: agent.id };
    await updateMember(scope.db, agent.id, { created_at: signedAt });
    for (const kind of kinds) {
      const { contract } = await offerContract(then, {
        ...sides,
        kind,
        terms: sampleTerms(scope, kind, 4 - level),
      });
      await answerContract(then, {
        by: { memberId: agent.id, kind },
        contractId: contract.id,
        action: 'accept',
      });
    }
    const kind = kinds.includes('daily') ? 'daily' : kinds[0];
    if (kind && level === 1)
      await offerContract(scope, { ...sides, kind, terms: sampleTerms(scope, kind, quartersOfOffer) });
    uplineId = agent.id;
  }
}

// Teams with contracts and real bets, for tests of the server.
import { randomUUID } from 'node:crypto';
import type { ContractKind, ContractTerms } from '../../schemas/contracts.ts';
import { toDecimal, toUnits } from '../../schemas/rules/money.ts';
import { answerContract } from '../../server/modules/contracts/answer.ts';
import { offerContract } from '../../server/modules/contracts/offer.ts';
import { balanceOf } from '../../server/modules/ledger/balances.ts';
import type { Scope } from '../../server/modules/members/store.ts';
import { settleAll } from '../../server/modules/settlement/settle.ts';
import { readStatements } from '../../server/modules/settlement/statements.ts';
import { hub88Config, hub88Games, hub88Secrets, seatPlayer } from './hub88.ts';
import { openPlatform } from './platform.ts';

export { flat, processing, tier } from './contract-terms.ts';

export async function openAgentPlatform() {
  const platform = await openPlatform(hub88Secrets);
  const { app, services, advance } = platform;
  const goTo = (instant: string) => advance(Date.parse(instant) - services.clock().getTime());

  /** Rebate is off unless `flags` say otherwise, so that net revenue is the play alone. */
  async function agency({ agents = {}, flags = {}, timeZone = 'UTC', server = {} } = {}) {
    const config = {
      ...hub88Config({ agents, ...server }),
      timeZone,
      flags: { agent: true, agentContracts: true, rebate: false, ...flags },
    };
    const site = await platform.brand(config, hub88Games);
    const inTransaction = <Result>(work: (scope: Scope) => Promise<Result>) =>
      services.db.transaction().execute((db) => work({ ...site.scope, db }));

    /** Offers and accepts, whatever that ends below. */
    async function sign(
      agent: { id: number; upline_id: number | null },
      kind: ContractKind,
      terms: ContractTerms,
    ) {
      const offer = { uplineId: agent.upline_id, downlineId: agent.id, kind, terms };
      const { contract } = await inTransaction((scope) => offerContract(scope, offer));
      await answer(agent, kind, contract.id, 'accept');
      return contract.id;
    }

    async function answer(
      { id }: { id: number },
      kind: ContractKind,
      contractId: number,
      action: 'accept' | 'terminate',
    ) {
      const step = { by: { memberId: id, kind }, contractId, action };
      const { isDone, affected } = await inTransaction((scope) => answerContract(scope, step));
      const acknowledged = affected.map((below) => below.contractId);
      if (!isDone) await inTransaction((scope) => answerContract(scope, { ...step, acknowledged }));
    }

    /** One settled round of a new player below this agent, through the vendor's wallet calls. */
    async function play({ id }: { id: number }, stake: string, payout = '0') {
      const player = await seatPlayer(app, site, toUnits(stake)!, id);
      const round = { round: randomUUID() };
      const replies = [
        await player.bet('b', toUnits(stake), round),
        await player.win('w', 'b', toUnits(payout), { ...round, round_closed: true }),
      ];
      if (replies.some(({ status }) => status !== 'RS_OK')) throw new Error('The round was refused.');
      async function rollBack() {
        await player.rollback('undo-w', 'w', round);
        await player.rollback('undo-b', 'b', round);
      }
      return { player, rollBack };
    }

    return {
      site,
      config,
      sign,
      answer,
      play,
      agent: (upline?: { id: number }) => site.agent({ upline_id: upline?.id }),
      runJob: () => settleAll(services, [site.merchant], (error) => platform.errors.push(error)),
      commission: async ({ id }: { id: number }) => toDecimal((await balanceOf(services.db, id)).commission),
      /** Oldest first. */
      statements: async (agent?: { id: number }, kind?: ContractKind) =>
        (await readStatements(site.scope, { memberId: agent?.id, kind, pageSize: 10_000 })).rows.toReversed(),
    };
  }
  return { ...platform, goTo, agency };
}

import { isOneOf } from '../../../schemas/keys.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { flagOfGame, prizeGames } from '../../../schemas/rewards.ts';
import type { ticketStaffCalls } from '../../../schemas/staff/tickets.ts';
import { type Prize, chanceText, prizeKinds, wholeChance } from '../../../schemas/tickets.ts';
import { CallFailure, refusedAt } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { duringDays, readPage } from '../../db/lists.ts';
import { readReward } from '../rewards/read-reward.ts';
import { rewardFact } from '../rewards/reward-facts.ts';
import { changeSetup } from '../switches/change-setup.ts';
import { describeDraw } from './draw.ts';
import { readOdds, saveOdds } from './odds.ts';

function readPrizes(merchant: ResolvedMerchant, given: readonly Prize[]): Prize[] {
  const total = given.reduce((sum, { chance }) => sum + chance, 0);
  if (total !== wholeChance) {
    const sentence = `The chances add up to ${chanceText(total, 'en')}. They must add up to 100%.`;
    throw refusedAt(`prizes.${given.length - 1}.chance`, sentence);
  }
  if (given.every(({ reward }) => !reward))
    throw refusedAt('prizes.0.chance', 'At least one result must win.');
  return given.map(({ reward, chance }, index) => {
    const field = `prizes.${index}.reward`;
    if (reward && !isOneOf(prizeKinds, reward.kind))
      throw refusedAt(`${field}.kind`, 'A ticket cannot win a ticket.');
    return { reward: reward && readReward(merchant, field, reward), chance };
  });
}

function inWords(prizes: readonly Prize[]): string {
  return prizes
    .map(({ reward, chance }) => `${chanceText(chance, 'en')}: ${reward ? rewardFact(reward) : 'nothing'}`)
    .join('\n');
}

export const ticketStaffHandlers: StaffHandlers<keyof typeof ticketStaffCalls> = {
  async prizeOdds(_request, context) {
    const { db, merchant } = context;
    const held = await db
      .selectFrom('prize_tickets')
      .select(({ fn }) => ['game', fn.countAll().as('count')])
      .where('merchant_id', '=', merchant.id)
      .where('drawn_at', 'is', null)
      .groupBy('game')
      .execute();
    const games = prizeGames.filter((game) => merchant.flags.includes(flagOfGame[game]));
    return Promise.all(
      games.map(async (game) => ({
        ...(await readOdds(context, game)),
        unusedTickets: Number(held.find((row) => row.game === game)?.count ?? 0),
      })),
    );
  },

  setPrizeOdds: ({ game, revision, ...request }, context) =>
    changeSetup(context, async (transaction) => {
      const prizes = readPrizes(context.merchant, request.prizes);
      const before = await readOdds(transaction, game);
      if (before.revision !== revision)
        throw new CallFailure(
          'offer-changed',
          'A colleague has changed these odds. Close the form, and reload.',
        );
      await saveOdds(transaction, { game, prizes, revision: revision + 1 });
      return {
        subject: game,
        before: { prizes: inWords(before.prizes) },
        after: { prizes: inWords(prizes) },
      };
    }),

  playerDraws(request, { db, merchant }) {
    const query = db
      .selectFrom('prize_tickets')
      .innerJoin('members', 'members.id', 'prize_tickets.member_id')
      .selectAll('prize_tickets')
      .select('members.account')
      .where('prize_tickets.merchant_id', '=', merchant.id)
      .where('drawn_at', 'is not', null)
      .where(duringDays('drawn_at', request, merchant.timeZone))
      .orderBy('drawn_at', 'desc')
      .orderBy('prize_tickets.id', 'desc');
    return readPage(query, request, (row) => ({
      ...describeDraw(row),
      memberId: row.member_id,
      account: row.account,
    }));
  },
};

import { type PrizeGame, flagOfGame, prizeGames } from '../../schemas/rewards.ts';
import type { Member, Scope } from '../modules/members/store.ts';
import { giveReward } from '../modules/rewards/give-reward.ts';
import { saveOdds } from '../modules/tickets/odds.ts';
import { emptying, sampleSeed } from '../seeding/sample-seed.ts';
import { sampleBonus, sampleCash } from './sample-amount.ts';

type SamplePrize = [percent: number, amount: number, kind?: 'bonus'];

/** An amount of 0 wins nothing. */
const samples: Record<PrizeGame, SamplePrize[]> = {
  'red-envelope': [
    [55, 1],
    [30, 2],
    [12, 8],
    [3, 28],
  ],
  'golden-egg': [
    [50, 2],
    [30, 10, 'bonus'],
    [18, 10],
    [2, 100],
  ],
  'prize-wheel': [
    [30, 1],
    [10, 20, 'bonus'],
    [20, 0],
    [8, 10],
    [25, 3],
    [1, 100],
    [4, 50, 'bonus'],
    [2, 25],
  ],
};

export const ticketSeed = sampleSeed(
  'tickets',
  async (scope) => {
    for (const game of prizeGames) {
      const prizes = samples[game].map(([percent, whole, kind]) => ({
        chance: percent * 100,
        reward: whole ? (kind === 'bonus' ? sampleBonus : sampleCash)(scope.merchant, whole) : null,
      }));
      await saveOdds(scope, { game, prizes, revision: 1 });
    }
  },
  emptying('prize_odds'),
);

/** The demo's `player` holds two tickets for each draw. */
export async function giveSampleTickets(scope: Scope, { id, account }: Member): Promise<void> {
  if (account !== 'player') return;
  for (const game of prizeGames.filter((name) => scope.merchant.flags.includes(flagOfGame[name])))
    await giveReward(
      scope,
      id,
      { kind: 'ticket', game, count: 2 },
      { key: `sample:${game}`, source: 'staff' },
    );
}

import { type PrizeGame, flagOfGame, flagOfReward } from '../../../schemas/rewards.ts';
import type { FlagName } from '../../../schemas/flags.ts';
import type { Prize } from '../../../schemas/tickets.ts';
import { json } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';

export interface Odds {
  game: PrizeGame;
  prizes: Prize[];
  /** 0 until staff have set any. */
  revision: number;
  isOpen: boolean;
}

/** A draw with a prize that cannot be paid is closed as a whole: leaving one out would change the published odds. */
export async function readOdds(
  { db, merchant, isOn }: Scope & { isOn: (flag: FlagName) => boolean },
  game: PrizeGame,
): Promise<Odds> {
  const { prizes = [], revision = 0 } =
    (await db
      .selectFrom('prize_odds')
      .select(['prizes', 'revision'])
      .where('merchant_id', '=', merchant.id)
      .where('game', '=', game)
      .executeTakeFirst()) ?? {};
  const needed = prizes.flatMap(({ reward }) => (reward && flagOfReward(reward)) ?? []);
  return { game, prizes, revision, isOpen: prizes.length > 0 && [flagOfGame[game], ...needed].every(isOn) };
}

export async function saveOdds({ db, merchant }: Scope, odds: Omit<Odds, 'isOpen'>): Promise<void> {
  const change = { prizes: json(odds.prizes), revision: odds.revision };
  await db
    .insertInto('prize_odds')
    .values({ merchant_id: merchant.id, game: odds.game, ...change })
    .onConflict((known) => known.columns(['merchant_id', 'game']).doUpdateSet(change))
    .execute();
}

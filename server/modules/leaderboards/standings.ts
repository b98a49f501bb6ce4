import type { BoardPlace, Standings } from '../../../schemas/api/leaderboards.ts';
import { boardLimits } from '../../../schemas/leaderboards.ts';
import { toBalance } from '../../../schemas/rules/money.ts';
import { maskName } from '../boards/mask.ts';
import type { Scope } from '../members/store.ts';
import { mayStand, readLeaders, readPlace, readScore } from './ranking.ts';
import { type BoardRow, runningPeriodOf, spanOf } from './store.ts';

interface Reader {
  memberId?: number | undefined;
  listed?: number;
}

const scoreText = ({ merchant }: Scope, score: string): string => toBalance(BigInt(score), merchant.currency);

export async function readRunning(
  scope: Scope,
  board: BoardRow,
  { memberId, listed = boardLimits.listed }: Reader,
): Promise<Standings | undefined> {
  const start = runningPeriodOf(scope, board);
  if (!start) return undefined;
  const places = (await readLeaders(scope, board.id, start, listed)).map(
    ({ member_id, nickname, score }, index): BoardPlace => ({
      place: index + 1,
      name: maskName(nickname),
      score: scoreText(scope, score),
      isOwn: member_id === memberId || undefined,
    }),
  );
  const { starts_at, ends_at } = spanOf(scope, board, start);
  const standings = {
    from: starts_at.toISOString(),
    until: ends_at.toISOString(),
    prizes: board.prizes,
    places,
  };

  const leader = places.find(({ isOwn }) => isOwn);
  if (leader) return { ...standings, own: { place: leader.place, score: leader.score } };
  const score = memberId && (await readScore(scope, board.id, start, memberId));
  if (!memberId || !score) return standings;
  const place = await readPlace(scope, board.id, start, { member_id: memberId, score });
  return { ...standings, own: { place, score: scoreText(scope, score) } };
}

/** The latest closed period. A player who has since been excluded keeps their place, with no letter of their name. */
export async function readLast(
  scope: Scope,
  board: BoardRow,
  { memberId }: Reader,
): Promise<Standings | undefined> {
  const period = await scope.db
    .selectFrom('leaderboard_periods')
    .selectAll()
    .where('board_id', '=', board.id)
    .orderBy('period_start', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!period) return undefined;
  const { period_start, starts_at, ends_at, prizes } = period;
  const all = scope.db
    .selectFrom('leaderboard_places')
    .selectAll()
    .where((where) => where.and({ board_id: board.id, period_start }));
  const listed = await all
    .select(mayStand(scope).as('stands'))
    .orderBy('place')
    .limit(boardLimits.listed)
    .execute();
  const own = memberId ? await all.where('member_id', '=', memberId).executeTakeFirst() : undefined;
  return {
    from: starts_at.toISOString(),
    until: ends_at.toISOString(),
    prizes,
    places: listed.map(({ place, masked_name, score, member_id, stands }) => ({
      place,
      name: stands ? masked_name : maskName(''),
      score: scoreText(scope, score),
      isOwn: member_id === memberId || undefined,
    })),
    own: own && { place: own.place, score: scoreText(scope, own.score) },
  };
}

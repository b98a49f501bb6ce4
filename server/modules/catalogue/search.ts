import { foldForSearch, matchRanks, matcherFor, wordsOf } from '../../../schemas/rules/search.ts';

interface Named {
  name: string;
  names?: Readonly<Record<string, string>> | null | undefined;
}

export type Search<Game> = (query: string) => Game[];

/**
 * All names lie in one text, a line each. Scanning that is many times faster than visiting each game, since it is
 * one stretch of memory. A folded name holds no line break.
 */
function searchIn<Game extends Named>(games: readonly Game[]): Search<Game> {
  const lines = games.flatMap(({ name, names }, game) =>
    [...new Set([name, ...Object.values(names ?? {})].map(foldForSearch))].map((text) => ({ text, game })),
  );
  const text = lines.map((line) => `${line.text}\n`).join('');
  const gameOfLine = Uint32Array.from(lines, ({ game }) => game);
  let length = 0;
  const lineEnds = Uint32Array.from(lines, (line) => (length += line.text.length + 1));

  return (query) => {
    const [longest] = wordsOf(foldForSearch(query));
    if (!longest) return [];
    const rankOf = matcherFor(query);
    const ranks = new Uint8Array(games.length).fill(matchRanks);
    let [line, end] = [-1, 0];
    for (let at = text.indexOf(longest); at >= 0; at = text.indexOf(longest, end)) {
      let start = end;
      while (end <= at) {
        start = end;
        end = lineEnds[++line] ?? Infinity;
      }
      const game = gameOfLine[line] ?? 0;
      ranks[game] = Math.min(ranks[game] ?? matchRanks, rankOf(text.slice(start, end - 1)) ?? matchRanks);
    }
    const found: Game[] = [];
    for (let rank = 0; rank < matchRanks; rank++) {
      for (let at = ranks.indexOf(rank); at >= 0; at = ranks.indexOf(rank, at + 1)) {
        const game = games[at];
        if (game) found.push(game);
      }
    }
    return found;
  };
}

/** Best matches first, and within a rank the order of the games. The names are folded at the first search. */
export function searchOver<Game extends Named>(games: readonly Game[]): Search<Game> {
  let search: Search<Game> | undefined;
  return (query) => (search ??= searchIn(games))(query);
}

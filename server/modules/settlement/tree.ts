import { sql } from 'kysely';
import type { ContractTerms } from '../../../schemas/contracts.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import type { Db } from '../../db/tables.ts';
import { type DirectPlay, type Figures, figureNames } from './team-play.ts';

/** Each agent's upline. A member's upline is set as they register, and never changes. */
export type Tree = ReadonlyMap<number, number | null>;

/** These agents, and all above them. */
export async function readTree(db: Db, agentIds: readonly number[]): Promise<Tree> {
  const { rows } = await sql<{ id: number; upline_id: number | null }>`
    with recursive chain (id, upline_id) as (
      select id, upline_id from members where id = any(${[...new Set(agentIds)]}::integer[])
      union select upline_id, (select upline_id from members where id = chain.upline_id)
      from chain where upline_id is not null
    ) select * from chain`.execute(db);
  return new Map(rows.map(({ id, upline_id }) => [id, upline_id]));
}

/** An agent and then each one above. */
export function* chainFrom(tree: Tree, agentId: number | null | undefined): Generator<number> {
  for (let id = agentId; id; id = tree.get(id)) yield id;
}

export function noFigures(): Figures {
  return {
    validBet: 0n,
    winLoss: 0n,
    activeMembers: 0n,
    wonBet: 0n,
    lostBet: 0n,
    bonuses: 0n,
    rebateMicros: 0n,
  };
}

/** The whole team's figures of each agent with a contract. One whose team did nothing is left out. */
export function sumTeams(
  tree: Tree,
  contracts: ReadonlyMap<number, { terms: ContractTerms }>,
  play: readonly DirectPlay[],
): Map<number, Figures> {
  const leastBets = new Map(
    [...contracts].map(([id, { terms }]) => [id, checkedUnits(terms.singleBet ?? '0')]),
  );
  const teams = new Map<number, Figures>();
  for (const row of play) {
    const added = figureNames.flatMap((name) =>
      row[name] === undefined ? [] : [[name, BigInt(row[name])] as const],
    );
    for (const id of chainFrom(tree, row.uplineId)) {
      const leastBet = leastBets.get(id);
      if (leastBet === undefined) continue;
      const team = teams.get(id) ?? noFigures();
      teams.set(id, team);
      if ((row.stake ?? leastBet) >= leastBet) for (const [name, amount] of added) team[name] += amount;
    }
  }
  return teams;
}

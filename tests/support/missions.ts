// What the server's tests of missions and leaderboards share.
import { randomUUID } from 'node:crypto';
import type { Fields, Player } from './hub88.ts';
import type { TestBrand } from './platform.ts';
import { euros } from './protection.ts';

export const cash = (amount: number) => ({ kind: 'cash', amount: String(amount) });
export const unscheduled = { text: {}, schedule: { from: null, until: null } };

/** Loses a stake, and gives the way to roll it back. */
export async function lose(player: Player, stake: number, fields: Fields = {}) {
  const round = randomUUID();
  await player.bet(round, euros(stake), { round, round_closed: true, ...fields });
  return () => player.rollback(`undo-${round}`, round, { round, ...fields });
}

export async function cashOf(player: Player) {
  return Number((await player.balances()).cash) / 100_000;
}

/** Blocks a player from now on, for a time or for good. */
export async function block({ id, scope }: TestBrand, player: Player, forMs?: number) {
  const starts_at = scope.clock();
  const ends_at = forMs ? new Date(starts_at.getTime() + forMs) : null;
  const row = { merchant_id: id, member_id: player.id, starts_at, ends_at };
  await scope.db
    .insertInto('member_blocks')
    .values({ ...row, reason: 'time-out' })
    .execute();
}

/** A call's options in a new session, since moving the clock ends the old one. */
export async function as(site: TestBrand, player: Player) {
  return (await site.sessionFor(player.id)).auth;
}

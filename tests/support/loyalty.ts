// A brand with VIP levels and rebate, and players who bet and deposit through the real calls.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { hub88Config, hub88Games, seatPlayer } from './hub88.ts';
import type { TestBrand, openPlatform } from './platform.ts';

type Platform = Awaited<ReturnType<typeof openPlatform>>;

export const twoLevels = {
  levels: [
    { key: 'silver', name: { en: 'Silver', bn: 'সিলভার' }, validBet: '100', gift: '5' },
    { key: 'gold', name: 'Gold', validBet: '1000', deposits: '50', gift: '20' },
  ],
};

export function loyaltyConfig(server: object, config: object = {}) {
  const connected = hub88Config();
  return { ...connected, ...config, server: { ...connected.server, ...server } };
}

export const loyaltyBrand = (platform: Platform, server: object, config: object = {}) =>
  platform.brand(loyaltyConfig(server, config), hub88Games);

const units = (major: number) => Math.round(major * 100_000);

/** They start with 10,000. Amounts here are in major units. */
export async function loyalPlayer({ app }: Platform, site: TestBrand) {
  const player = await seatPlayer(app, site, BigInt(units(10_000)));
  // Sessions are not the subject, so this one outlasts every jump of the clock.
  const far = new Date('2040-01-01');
  await site.scope.db
    .updateTable('sessions')
    .set({ expires_at: far, last_active_at: far })
    .where('member_id', '=', player.id)
    .execute();
  const keyed = (key: string = randomUUID()) => ({
    headers: { ...player.auth.headers, 'idempotency-key': key },
  });
  return {
    ...player,
    keyed,
    vip: () => site.call('vip', {}, player.auth),
    rebate: () => site.call('rebate', {}, player.auth),
    claimRebate: (key?: string) => site.call('claimRebate', {}, keyed(key)),
    cash: async () => Number((await player.balances()).cash) / 100_000,
    /** One settled round, whose bet has the round's name. `derby` is sports. */
    async play(round: string, stake: number, payout: number, game_code = 'reels') {
      const fields = { round, game_code };
      expect((await player.bet(round, units(stake), fields)).status).toBe('RS_OK');
      const win = await player.win(`${round}-win`, round, units(payout), { ...fields, round_closed: true });
      expect(win.status).toBe('RS_OK');
    },
    async deposit(amount: string) {
      const { reference } = await site.call('createDeposit', { method: 'bank', amount }, keyed());
      await (await site.staff()).call('approveDeposit', { reference });
    },
    async exclude() {
      await (
        await site.staff()
      ).call('imposeBreak', { memberId: player.id, length: '6-months', reason: 'Asked for it' });
    },
  };
}

import { afterEach, expect, test } from 'vitest';
import { usualBonusTerms } from '../../../schemas/rewards.ts';
import { form } from '../../../tests/support/account-steps.ts';
import { expectSoundBooks } from '../../../tests/support/deposits.ts';
import { hub88Config, hub88Games, hub88Secrets, seatPlayer } from '../../../tests/support/hub88.ts';
import { bearer } from '../../../tests/support/members.ts';
import { type TestBrand, openPlatform, outcome } from '../../../tests/support/platform.ts';
import { dayMs, deposit, euros, verifyIdentity } from '../../../tests/support/protection.ts';
import { production } from '../../../tests/support/resolve-merchant.ts';
import { balanceOf } from '../ledger/balances.ts';
import { updateMember } from '../members/store.ts';
import { setSwitchedOff } from '../merchants/store.ts';
import { startBreak } from '../protection/breaks.ts';
import { drainRounds } from '../roll-ups/drain.ts';
import { announceReferrals } from './job.ts';
import { linkReferral } from './link.ts';

const { app, services, brand, advance } = await openPlatform(hub88Secrets);
const { db, clock } = services;
afterEach(() => expectSoundBooks(db));

const offer = {
  isOpen: true,
  deposit: '20',
  validBet: '50',
  days: 7,
  referrerReward: { kind: 'cash', amount: '15' },
  friendReward: { kind: 'bonus', amount: '5', terms: usualBonusTerms },
};
const config = hub88Config({ accounts: { fields: { recommenderId: { enabled: true } } } });

async function open() {
  const site = await brand(config, hub88Games);
  await (await site.staff('finance')).call('setReferralProgramme', offer);
  const referrer = await site.member();
  const auth = async (id = referrer.id) => (await site.sessionFor(id)).auth;
  const { invite } = await site.call('referral', {}, referrer.auth);
  return {
    site,
    referrer,
    auth,
    code: invite!.code,
    friends: async () => (await site.call('referredFriends', {}, await auth())).rows,
    claim: async (id: number, friendId?: number) =>
      outcome(site.request('claimReferral', { friendId }, await auth(id))),
    join: async () => {
      const friend = await seatPlayer(app, site, euros(100));
      await linkReferral(site.scope, { ...friend, recommender_id: referrer.id });
      async function payIn(amount: string) {
        const { reference } = (await deposit(site, { auth: await auth(friend.id) }, amount)).json().value;
        await site.call('claimDeposit', { reference }, await auth(friend.id));
        const staff = await site.staff('finance');
        await staff.call('approveDeposit', { reference });
      }
      const play = (round: string, stake: number) =>
        friend.bet(round, euros(stake), { round, round_closed: true });
      return { ...friend, payIn, play, qualify: () => payIn('20').then(() => play('all', 50)) };
    },
  };
}

let registrations = 0;
async function register(site: TestBrand, fields: object) {
  const filled = await form(site, { username: `friend${++registrations}x`, ...fields });
  const { token, id } = await site.call('register', filled);
  return { id, auth: bearer(token) };
}

const takeBreak = (site: TestBrand, id: number, length: Parameters<typeof startBreak>[2]) =>
  db.transaction().execute((inner) => startBreak({ ...site.scope, db: inner }, id, length, 'player'));

test('a code in any case or a typed name links a new player, and nothing else does', async () => {
  const { site, referrer, code, friends, claim } = await open();
  const foreign = (await open()).code;
  const byCode = await register(site, { referralCode: code.toLowerCase() });
  const byName = await register(site, { recommenderId: referrer.account });
  for (const referralCode of ['NOBODY', foreign]) await register(site, { referralCode });
  await setSwitchedOff(db, site.id, 'REFERRAL', true);
  await register(site, { referralCode: code });
  await setSwitchedOff(db, site.id, 'REFERRAL', false);
  await (await site.staff()).call('setReferralProgramme', { ...offer, isOpen: false });
  await register(site, { referralCode: code });

  const waiting = { name: 'fr***x', status: 'playing', depositPercent: 0, playPercent: 0 };
  expect(await friends()).toMatchObject([
    { id: byName.id, ...waiting },
    { id: byCode.id, ...waiting },
  ]);
  expect(await site.call('referral', {}, referrer.auth)).toEqual({ isBlocked: false });
  expect([await claim(referrer.id, byCode.id), await claim(byCode.id)]).toEqual(
    Array(2).fill('409 offer-changed'),
  );
});

test('both sides are told once and paid once, by the offer that the friend joined under', async () => {
  const { site, referrer, join, friends, claim } = await open();
  const friend = await join();
  await (
    await site.staff()
  ).call('setReferralProgramme', { ...offer, deposit: '500', friendReward: undefined });
  await friend.play('first', 30);
  await friend.payIn('200');
  expect(await friends()).toMatchObject([{ status: 'playing', depositPercent: 100, playPercent: 60 }]);
  expect(await claim(referrer.id, friend.id)).toBe('409 offer-changed');

  await friend.play('second', 20);
  await drainRounds(site.scope);
  await Promise.all([1, 2].map(() => announceReferrals(services, [site.merchant])));
  const told = db.selectFrom('inbox_messages').select('member_id').where('merchant_id', '=', site.id);
  expect(await told.where('kind', '=', 'referral-earned').orderBy('member_id').execute()).toEqual([
    { member_id: referrer.id },
    { member_id: friend.id },
  ]);

  expect(await claim((await site.member()).id, friend.id)).toBe('404 not-found');
  expect(await claim(friend.id, friend.id)).toBe('404 not-found');
  const claims = [1, 2, 3].flatMap(() => [claim(referrer.id, friend.id), claim(friend.id)]);
  expect(new Set(await Promise.all(claims))).toEqual(new Set(['200 ok']));
  expect(await balanceOf(db, referrer.id)).toMatchObject({ cash: euros(15) });
  expect(await friend.balances()).toMatchObject({ bonus: euros(5) });
  expect((await site.call('referral', {}, friend.auth)).invitation).toMatchObject({ status: 'paid' });
});

test('a rolled-back bet takes the reward back, and what comes after the last day does not count', async () => {
  const { referrer, join, friends, claim } = await open();
  const [undone, late, early] = [await join(), await join(), await join()];
  await undone.qualify();
  await early.qualify();
  await late.play('all', 50);
  expect((await friends()).map(({ status }) => status)).toEqual(['ready', 'ready', 'playing']);
  await undone.rollback('x', 'all');
  expect(await claim(referrer.id, undone.id)).toBe('409 offer-changed');

  advance(7 * dayMs);
  await late.payIn('20');
  expect((await friends()).map(({ status }) => status)).toEqual(['ready', 'expired', 'expired']);
  expect(await claim(referrer.id, early.id)).toBe('200 ok');
});

const mobile = (number: string) => ({ mobile: number, mobile_verified_at: clock() });
const email = (address: string) => ({ email: address, email_verified_at: clock() });
type Someone = Awaited<ReturnType<TestBrand['member']>>;

test.each<[string, (site: TestBrand, referrer: Someone, friend: Someone) => Promise<unknown>]>([
  [
    'a mobile number that moved from one to the other',
    async (_site, referrer, friend) => {
      await updateMember(db, referrer.id, mobile('+35679000001'));
      await updateMember(db, referrer.id, mobile('+35679000002'));
      await updateMember(db, friend.id, mobile('+35679000001'));
    },
  ],
  [
    'an email address',
    async (_site, referrer, friend) => {
      await updateMember(db, referrer.id, email('Same@example.com'));
      await updateMember(db, friend.id, email('same@example.com'));
    },
  ],
  [
    'an id number',
    async (site, referrer, friend) => {
      await verifyIdentity(site, referrer);
      await verifyIdentity(site, friend);
    },
  ],
])('a second account with %s earns nothing', async (_mark, share) => {
  const { site, referrer, join, friends, claim } = await open();
  const friend = await join();
  await friend.qualify();
  expect(await friends()).toMatchObject([{ status: 'ready' }]);
  await share(site, referrer, friend);
  expect([await claim(referrer.id, friend.id), await claim(friend.id)]).toEqual(
    Array(2).fill('409 offer-changed'),
  );
  expect((await (await site.staff('support')).call('referrals')).rows).toMatchObject([
    { status: 'ineligible', bar: 'second-account', deposited: '20', validBet: '50' },
  ]);
});

test('an excluded friend never earns a reward, one on a time-out not meanwhile, and neither is told on', async () => {
  const { site, referrer, join, friends, claim } = await open();
  const [excluded, resting] = [await join(), await join()];
  await excluded.qualify();
  await resting.qualify();
  await takeBreak(site, excluded.id, '6-months');
  await takeBreak(site, resting.id, '1-day');
  expect(await friends()).toMatchObject([{ status: 'ineligible' }, { status: 'ineligible' }]);
  expect(JSON.stringify(await friends())).not.toMatch(/exclu|block/);
  expect(await claim(referrer.id, resting.id)).toBe('409 offer-changed');

  advance(400 * dayMs);
  expect(await claim(referrer.id, excluded.id)).toBe('409 offer-changed');
  expect(await claim(referrer.id, resting.id)).toBe('200 ok');
});

test('a referrer on a break sees no offer and is paid nothing until it ends', async () => {
  const { site, referrer, join, friends, claim } = await open();
  const friend = await join();
  await friend.qualify();
  await takeBreak(site, referrer.id, '1-day');
  expect(await site.call('referral', {}, referrer.auth)).toEqual({ isBlocked: true });
  expect(await friends()).toEqual([]);
  expect(await claim(referrer.id, friend.id)).toBe('403 play-blocked');
  advance(dayMs);
  expect(await claim(referrer.id, friend.id)).toBe('200 ok');
});

test('an offer must ask for a deposit and for play, and only a demo starts with one', async () => {
  const staff = await (await brand(config, hub88Games)).staff('finance');
  for (const [field, change] of [
    ['deposit', { deposit: '0' }],
    ['validBet', { validBet: '0.001' }],
    ['friendReward.amount', { friendReward: { kind: 'cash', amount: '0' } }],
  ] as const) {
    const { value } = await staff.refusal('setReferralProgramme', { ...offer, ...change });
    expect(Object.keys(value.sentences ?? {})).toEqual([field]);
  }
  expect((await staff.call('referralProgramme')).programme).toMatchObject({ isOpen: true, days: 30 });
  expect(await (await (await brand(production)).staff()).call('referralProgramme')).toEqual({});
});

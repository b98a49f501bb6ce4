import { expect, test } from 'vitest';
import { activityStatuses } from '../../../schemas/activities.ts';
import { usualBonusTerms } from '../../../schemas/rewards.ts';
import { activityForm } from '../../../tests/support/activities.ts';
import { depositor, expectSoundBooks } from '../../../tests/support/deposits.ts';
import { hub88Config, hub88Games, hub88Secrets, seatPlayer } from '../../../tests/support/hub88.ts';
import { type TestBrand, openPlatform, outcome } from '../../../tests/support/platform.ts';
import { dayMs, documentPicture, euros, hourMs, minuteMs } from '../../../tests/support/protection.ts';
import { production } from '../../../tests/support/resolve-merchant.ts';
import { acrossBrands } from '../../../tests/support/staff.ts';
import { balanceOf } from '../ledger/balances.ts';
import { startBreak } from '../protection/breaks.ts';
import { storeUpload } from '../uploads/store.ts';

const { app, services, brand, advance } = await openPlatform(hub88Secrets);
const { db } = services;

type Player = { id: number; auth: { headers: Record<string, string> } };
const plain = { vendors: [], currency: 'EUR' };
const inMs = (delayMs: number) => new Date(services.clock().getTime() + delayMs).toISOString();
const cashOf = async ({ id }: Player) => Number((await balanceOf(db, id)).cash) / 100_000;
const number = { channel: 'zalo', mobileNum: '+8801812345678' };

/** A brand without the demo's samples. */
async function open(config: Record<string, unknown> = plain, games?: typeof hub88Games) {
  const site = await brand(config, games);
  await db.deleteFrom('activities').where('merchant_id', '=', site.id).execute();
  const admin = await site.staff();
  return {
    site,
    admin,
    add: async (form = {}) => ({ id: await admin.call('saveActivity', activityForm(form)), revision: 1 }),
    see: async ({ auth }: Player, { id }: { id: number }) =>
      (await site.call('activities', {}, auth)).activities.find((activity) => activity.id === id),
    waiting: async () => (await admin.call('activityEntries', { status: 'process' })).rows,
    count: async ({ auth }: Player) => (await site.call('memberInfo', {}, auth)).availablePromotionCount,
  };
}

async function credit(site: TestBrand, player: Awaited<ReturnType<typeof depositor>>, amount: string) {
  const { reference } = await player.start(amount);
  await (await site.staff('finance')).call('approveDeposit', { reference, amount });
}

test('one activity passes through all ten statuses', async () => {
  const { site, admin, add, see, waiting, count } = await open();
  const [ana, ben, cyd, dov] = [
    await depositor(site),
    await site.member(),
    await site.member(),
    await site.member(),
  ];
  const offer = await add({
    reviewed: true,
    condition: { kind: 'deposit', amount: '50' },
    schedule: { from: inMs(minuteMs), until: inMs(10 * minuteMs) },
  });
  const seen: string[] = [];
  async function expectStatus(player: Player, status: string, available: number) {
    expect([(await see(player, offer))?.status, await count(player)]).toEqual([status, available]);
    seen.push(status);
  }

  await expectStatus(ana, 'coming-soon', 0);
  expect(await outcome(site.request('joinActivity', offer, ana.auth))).toBe('409 offer-changed');
  advance(minuteMs);
  await expectStatus(ana, 'join', 1);
  await site.call('joinActivity', offer, ana.auth);
  await expectStatus(ana, 'applying', 1);
  await credit(site, ana, '60');
  advance(1);
  for (const { auth } of [ana, ben]) await site.call('applyForActivity', { ...offer, comment: 'Me' }, auth);
  await expectStatus(ana, 'process', 0);
  expect(await outcome(site.request('claimActivity', offer, ana.auth))).toBe('409 offer-changed');

  const [ofAna, ofBen] = await waiting();
  await admin.call('approveApplication', { id: ofAna.id });
  await admin.call('rejectApplication', { id: ofBen.id, reason: ' Not this time ' });
  await expectStatus(ben, 'rejected', 0);
  expect((await see(ben, offer))?.reason).toBe('Not this time');
  // The deposit from before the application does not count.
  await credit(site, ana, '49.99');
  await expectStatus(ana, 'joined', 1);
  await credit(site, ana, '20');
  await expectStatus(ana, 'claim', 1);
  await admin.call('issueActivity', { activityId: offer.id, account: cyd.account, reason: 'Goodwill' });
  await expectStatus(cyd, 'issued', 0);

  advance(9 * minuteMs);
  await expectStatus(dov, 'close', 0);
  await site.call('claimActivity', offer, ana.auth);
  await expectStatus(ana, 'claimed', 0);

  expect(seen.toSorted()).toEqual(activityStatuses.toSorted());
  expect(await Promise.all([ana, ben, cyd, dov].map(cashOf))).toEqual([139.99, 0, 10, 0]);
  expect((await admin.call('activityList')).rows).toMatchObject([{ phase: 'ended', taken: 2, paid: 2 }]);
  await expectSoundBooks(db);
});

test('parallel claims, a repeat and staff’s issue pay once between them', async () => {
  const { site, admin, add } = await open();
  const [player, offer] = [await site.member(), await add()];
  await Promise.all([1, 2, 3].map(() => site.call('joinActivity', offer, player.auth)));
  const claim = () => site.call('claimActivity', offer, player.auth);
  const issue = () =>
    admin.request('issueActivity', { activityId: offer.id, account: player.account, reason: 'x' });
  await Promise.all([claim(), claim(), issue(), claim(), issue(), claim()]);
  await claim();
  expect((await issue()).json().message).toBe('This player has had this reward already.');
  expect(await cashOf(player)).toBe(10);
  expect((await admin.call('activityList')).rows).toMatchObject([{ taken: 1, paid: 1 }]);
  await expectSoundBooks(db);
});

test('the last place is taken once, and a rejection frees it', async () => {
  const { site, admin, add, see, waiting } = await open();
  const players = await Promise.all(Array.from({ length: 6 }, () => site.member()));
  const [direct, reviewed] = [await add({ places: 1 }), await add({ places: 1, reviewed: true })];
  const race = async (call: 'joinActivity' | 'applyForActivity', fields: Record<string, unknown>) =>
    (await Promise.all(players.map(({ auth }) => outcome(site.request(call, fields, auth))))).sort();
  const oneWins = ['200 ok', ...Array(5).fill('409 offer-changed')];
  expect(await race('joinActivity', direct)).toEqual(oneWins);
  expect(await race('applyForActivity', { ...reviewed, comment: 'Me' })).toEqual(oneWins);

  const late = await site.member();
  expect(await see(late, reviewed)).toMatchObject({ status: 'close', closure: 'full', placesLeft: 0 });
  const issue = { activityId: direct.id, account: late.account, reason: 'x' };
  expect((await admin.refusal('issueActivity', issue)).message).toMatch(/^No place is left/);
  const [{ id }] = await waiting();
  const rejections = [1, 2].map(() => outcome(admin.request('rejectApplication', { id, reason: 'No' })));
  expect((await Promise.all(rejections)).sort()).toEqual(['200 ok', '409 already-decided']);
  expect(await see(late, reviewed)).toMatchObject({ status: 'join', placesLeft: 1 });
});

test('only bets after joining count, and a rolled-back one takes back its progress', async () => {
  const { site, add, see } = await open(hub88Config(), hub88Games);
  const player = await seatPlayer(app, site, euros(500));
  const offer = await add({ condition: { kind: 'valid-bet', amount: '50' } });
  const lose = (id: string, stake: number) => player.bet(id, euros(stake), { round: id, round_closed: true });
  await lose('early', 100);
  advance(1000);
  await site.call('joinActivity', offer, player.auth);
  await lose('a', 30);
  await lose('b', 20);
  expect(await see(player, offer)).toMatchObject({ status: 'claim', progress: '50.00' });

  await player.rollback('undo', 'b', { round: 'b', round_closed: true });
  expect(await outcome(site.request('claimActivity', offer, player.auth))).toBe('409 offer-changed');
  expect(await see(player, offer)).toMatchObject({ status: 'joined', progress: '30.00' });
  await lose('c', 20);
  expect(await site.call('claimActivity', offer, player.auth)).toBe('claimed');
  expect(await cashOf(player)).toBe(360);
});

test.each([
  ['33.33', 'claimed', 16.66],
  ['500', 'claimed', 40],
  ['19.99', 'close', 0],
])('half of a first deposit of %s, up to 40, ends as %s with %d', async (amount, status, paid) => {
  const { site, add, see, count } = await open();
  const player = await depositor(site);
  const offer = await add({
    condition: { kind: 'first-deposit', amount: '20', percent: 50 },
    reward: { kind: 'cash', amount: '40' },
  });
  await credit(site, player, amount);
  advance(1);
  await credit(site, player, '100');
  await site.request('joinActivity', offer, player.auth);
  await site.request('claimActivity', offer, player.auth);
  expect([(await see(player, offer))?.status, await count(player)]).toEqual([status, 0]);
  expect(await cashOf(player)).toBeCloseTo(Number(amount) + 100 + paid, 5);
});

test('a first deposit from before the activity earns nothing', async () => {
  const { site, add, see } = await open();
  const player = await depositor(site);
  await credit(site, player, '100');
  advance(1);
  const offer = await add({ condition: { kind: 'first-deposit', amount: '20' } });
  expect(await see(player, offer)).toMatchObject({ status: 'close', closure: 'first-deposit-made' });
});

test('an edit binds only those who join after seeing it', async () => {
  const { site, admin, add, see } = await open();
  const [early, late, offer] = [await site.member(), await site.member(), await add()];
  await site.call('joinActivity', offer, early.auth);
  const edit = activityForm({ reward: { kind: 'cash', amount: '1' }, replaces: offer });
  await admin.call('saveActivity', edit);
  expect((await admin.refusal('saveActivity', edit)).message).toMatch(/^A colleague/);
  expect(await outcome(site.request('joinActivity', offer, late.auth))).toBe('409 offer-changed');

  await admin.call('saveActivity', { ...edit, published: false, replaces: { ...offer, revision: 2 } });
  expect(await see(late, offer)).toBeUndefined();
  expect(await outcome(site.request('joinActivity', { ...offer, revision: 3 }, late.auth))).toBe(
    '409 offer-changed',
  );
  expect((await admin.refusal('deleteActivity', offer)).message).toMatch(/^Players have taken part/);
  await site.call('claimActivity', offer, early.auth);
  expect(await cashOf(early)).toBe(10);
  await admin.call('deleteActivity', await add());
  expect((await admin.call('activityList')).rows).toHaveLength(1);
});

test('an application takes 140 characters and three of the player’s own pictures', async () => {
  const { site, admin, add, waiting } = await open();
  const [player, other, offer] = [await site.member(), await site.member(), await add({ reviewed: true })];
  const upload = async ({ id }: Player) => (await storeUpload(site.scope, id, await documentPicture())).id;
  const pictures = [await upload(player), await upload(player), await upload(player)];
  const refusal = (fields: object) => site.refusal('applyForActivity', { ...offer, ...fields }, player.auth);
  expect((await refusal({ comment: ' ' })).value.fields).toEqual({ comment: 'required' });
  expect((await refusal({ comment: 'x'.repeat(141) })).value.fields).toEqual({ comment: 'length' });
  expect((await refusal({ pictures: [await upload(other)] })).value.fields).toEqual({
    pictures: 'file-gone',
  });
  expect((await refusal({ pictures: [...pictures, await upload(player)] })).errorCode).toBe(
    'invalid-request',
  );

  const comment = '🎁'.repeat(140);
  await site.call('applyForActivity', { ...offer, comment, pictures }, player.auth);
  expect(await site.call('applyForActivity', { ...offer, comment: 'Again' }, player.auth)).toBe('process');
  const [entry] = await waiting();
  expect(entry).toMatchObject({ comment, pictures });
  expect(await admin.call('applicationsWaiting')).toBe(1);
  await admin.call('playerPicture', { id: pictures[0] });

  const outsider = await (await brand(plain)).staff();
  expect((await outsider.call('activityEntries', {}, acrossBrands)).rows).toEqual([]);
  expect(await outcome(outsider.request('approveApplication', { id: entry.id }))).toBe('404 not-found');
  expect(await outcome(outsider.request('deleteActivity', offer))).toBe('404 not-found');
});

test('a number earns one reward however it is written, with or without consent', async () => {
  const { site, admin, add } = await open();
  const contact = { condition: { kind: 'contact' } };
  const offers = [await add(contact), await add(contact)];
  const players = [await site.member(), await site.member()];
  expect((await site.call('memberInfo', {}, players[0].auth)).contactOffer).toBe(offers[1].id);
  expect(await outcome(site.request('joinActivity', offers[0], players[0].auth))).toBe('400 invalid-request');
  const bad = await site.refusal(
    'giveActivityContact',
    { ...offers[0], ...number, mobileNum: '12' },
    players[0].auth,
  );
  expect(bad.value.fields).toEqual({ mobileNum: 'invalid' });

  const spellings = [{}, { mobileNum: '০১৮১২-৩৪৫৬৭৮', countryDialingCode: '880' }];
  const replies = await Promise.all(
    players.map(({ auth }, at) =>
      site.request('giveActivityContact', { ...offers[at], ...number, ...spellings[at] }, auth),
    ),
  );
  expect(replies.map((reply) => reply.json().value)).toEqual(
    expect.arrayContaining(['claimed', { fields: { mobileNum: 'taken' } }]),
  );
  expect(new Set(await Promise.all(players.map(cashOf)))).toEqual(new Set([0, 10]));
  expect((await admin.call('marketingContacts')).rows).toEqual([]);
});

test('a consent lapses during a break, and can be withdrawn with the reward centre off', async () => {
  const { site, admin, add } = await open();
  const [player, resting] = [await site.member(), await site.member()];
  const offer = { ...(await add({ condition: { kind: 'contact' } })), ...number, marketing: true };
  await site.call('giveActivityContact', offer, player.auth);
  await site.call('giveActivityContact', { ...offer, mobileNum: '+8801812345679' }, resting.auth);
  await db
    .transaction()
    .execute((own) => startBreak({ ...site.scope, db: own }, resting.id, '2-weeks', 'player'));
  expect((await admin.call('marketingContacts')).rows).toMatchObject([
    { memberId: player.id, number: number.mobileNum },
  ]);
  expect((await site.call('memberInfo', {}, player.auth)).contactOffer).toBeUndefined();

  await add();
  const off = await site.restart({ ...plain, flags: { rewardCenter: false } });
  expect((await off.call('memberInfo', {}, player.auth)).availablePromotionCount).toBe(0);
  expect((await off.call('marketingConsent', {}, player.auth)).consent?.channel).toBe('zalo');
  await off.call('withdrawMarketingConsent', {}, player.auth);
  expect(await off.call('marketingConsent', {}, player.auth)).toEqual({});
  expect((await admin.call('marketingContacts')).rows).toEqual([]);
  expect(await cashOf(player)).toBe(10);
});

test('a player on a break sees and gets nothing, and finds what they earned afterwards', async () => {
  const { site, admin, add, count } = await open();
  const player = await site.member();
  const [earned, other] = [await add({ schedule: { from: null, until: inMs(hourMs) } }), await add()];
  await site.call('joinActivity', earned, player.auth);
  await db
    .transaction()
    .execute((own) => startBreak({ ...site.scope, db: own }, player.id, '2-weeks', 'player'));
  expect(await site.call('activities', {}, player.auth)).toEqual({
    activities: [],
    available: 0,
    isBlocked: true,
  });
  expect(await count(player)).toBe(0);
  expect(await outcome(site.request('joinActivity', other, player.auth))).toBe('403 play-blocked');
  expect(await outcome(site.request('claimActivity', earned, player.auth))).toBe('403 play-blocked');
  const issue = { activityId: other.id, account: player.account, reason: 'x' };
  expect((await admin.refusal('issueActivity', issue)).message).toMatch(/on a break/);
  expect(await cashOf(player)).toBe(0);

  advance(20 * dayMs);
  const { auth } = await site.sessionFor(player.id);
  expect((await site.call('activities', {}, auth)).activities[0]).toMatchObject({
    id: earned.id,
    status: 'claim',
  });
});

test('staff’s text is sanitised and falls back, and bad terms are refused at their field', async () => {
  const { site, admin, add } = await open({
    ...plain,
    languages: { default: 'en', supported: ['en', 'bn'] },
  });
  await add({
    title: { en: 'Gift', bn: 'উপহার' },
    terms: { en: '<p onclick="x()">Hi<script>x()</script></p>', bn: ' ' },
    reward: { kind: 'bonus', amount: '5', terms: usualBonusTerms },
  });
  const headers = { ...(await site.member()).auth.headers, language: 'BN' };
  expect((await site.call('activities', {}, { headers })).activities).toMatchObject([
    { title: 'উপহার', terms: '<p>Hi</p>' },
  ]);

  const faults = {
    title: { title: { bn: 'উপহার' } },
    goal: { condition: { kind: 'valid-bet', amount: '0' } },
    percent: { condition: { kind: 'deposit', amount: '0.5', percent: 1 } },
    schedule: { schedule: { from: inMs(hourMs), until: inMs(0) } },
    'reward.amount': { reward: { kind: 'cash', amount: '0' } },
  };
  for (const [field, form] of Object.entries(faults))
    expect(
      Object.keys((await admin.refusal('saveActivity', activityForm(form))).value.sentences ?? {}),
    ).toEqual([field]);

  const withoutBonuses = await site.restart({ ...plain, flags: { bonuses: false } });
  expect(await withoutBonuses.call('activities', {}, { headers })).toMatchObject({
    activities: [],
    available: 0,
  });
});

test('a demo has samples but no offer that opens by itself, and none follows it into production', async () => {
  const demo = await brand(plain);
  const info = await demo.call('memberInfo', {}, (await demo.member()).auth);
  expect([info.availablePromotionCount, info.contactOffer]).toEqual([5, undefined]);
  expect((await demo.call('memberInfo', {}, (await demo.trial()).auth)).availablePromotionCount).toBe(0);
  const real = await demo.restart({ ...production, currency: 'EUR' });
  expect((await (await real.staff()).call('activityList')).rows).toEqual([]);
});

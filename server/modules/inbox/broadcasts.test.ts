import { expect, test } from 'vitest';
import { type TestBrand, openPlatform, outcome, testTime } from '../../../tests/support/platform.ts';
import { startBreak } from '../protection/breaks.ts';
import { deliverBroadcasts } from './deliver-broadcasts.ts';

const { brand, services, advance } = await openPlatform();
const config = { vendors: [], languages: { default: 'en', supported: ['en', 'bn'] } };
const minutes = 60_000;
const at = (count: number) => new Date(testTime.getTime() + count * minutes).toISOString();
const draft = {
  title: { en: 'News', bn: 'খবর' },
  body: { en: 'Hello', bn: ' ' },
  link: '',
  audience: 'all',
  accounts: [],
  marketing: false,
  schedule: { from: null, until: null },
};

const deliver = (site: TestBrand) => deliverBroadcasts(services, [site.merchant]);
async function inboxOf(site: TestBrand, id: number, language = 'EN') {
  const { messages } = await site.call('inboxMessages', { language }, (await site.sessionFor(id)).auth);
  return messages.filter(({ kind }) => !kind).map(({ title, body }) => `${title}: ${body}`);
}

test('a message goes out once at its start, in each language, and leaves at its end', async () => {
  const site = await brand(config);
  const editor = await site.staff('content');
  const scheduled = { ...draft, schedule: { from: at(5), until: at(10) } };
  for (const _ of [1, 2])
    await editor.call('saveBroadcast', scheduled, { headers: { 'idempotency-key': 'same' } });
  const { id, auth } = await site.member();
  await deliver(site);
  expect(await inboxOf(site, id)).toEqual([]);
  expect((await editor.call('broadcasts')).rows).toMatchObject([{ status: 'scheduled' }]);

  advance(5 * minutes);
  await Promise.all([deliver(site), deliver(site), deliver(site)]);
  expect([await inboxOf(site, id), await inboxOf(site, id, 'BN')]).toEqual([['News: Hello'], ['খবর: Hello']]);
  advance(5 * minutes);
  expect(await inboxOf(site, id)).toEqual([]);
  expect(await site.call('unreadMessages', {}, auth)).toEqual({ platform: 0, internal: 0 });
  expect((await editor.call('broadcasts')).rows).toMatchObject([{ status: 'ended', sentAt: at(5) }]);
});

test('each audience gets its own, and marketing skips whoever is on a break when it goes out', async () => {
  const [site, other] = [await brand(config), await brand(config)];
  const [member, agent, resting] = [await site.member(), await site.agent(), await site.member()];
  const [stranger, editor] = [await other.member(), await site.staff('content')];
  const accounts = [member.account.toUpperCase(), resting.account];
  for (const audience of ['members', 'agents', 'named'])
    await editor.call('saveBroadcast', {
      ...draft,
      title: { en: audience },
      audience,
      accounts,
      marketing: true,
    });
  await editor.call('saveBroadcast', draft);
  await services.db
    .transaction()
    .execute((db) => startBreak({ ...site.scope, db }, resting.id, '2-weeks', 'player'));
  await deliverBroadcasts(services, [site.merchant, other.merchant]);

  expect(await inboxOf(site, member.id)).toEqual(['News: Hello', 'named: Hello', 'members: Hello']);
  expect(await inboxOf(site, agent.id)).toEqual(['News: Hello', 'agents: Hello']);
  expect(await inboxOf(other, stranger.id)).toEqual([]);
  expect((await editor.call('broadcasts')).rows[1]).toMatchObject({ audience: 'named', reached: 1 });
  advance(15 * 24 * 60 * minutes);
  expect(await inboxOf(site, resting.id)).toEqual(['News: Hello']);
});

test('a message can be changed until it goes out, and withdrawn at any time', async () => {
  const site = await brand(config);
  const [member, editor] = [await site.member(), await site.staff('content')];
  const id = await editor.call('saveBroadcast', draft);
  const change = (revision: number) =>
    outcome(editor.request('saveBroadcast', { ...draft, body: { en: 'Mended' }, id, revision }));
  expect([await change(1), await change(1)]).toEqual(['200 ok', '409 already-decided']);
  await editor.call('withdrawBroadcast', { id: await editor.call('saveBroadcast', draft) });
  await deliver(site);
  expect(await inboxOf(site, member.id)).toEqual(['News: Mended']);
  expect(await change(2)).toBe('409 already-decided');

  const outsider = await (await brand(config)).staff();
  expect(await outcome(outsider.request('withdrawBroadcast', { id }))).toBe('404 not-found');
  await editor.call('withdrawBroadcast', { id });
  expect(await inboxOf(site, member.id)).toEqual([]);
  expect((await editor.call('broadcasts')).rows).toMatchObject([{ status: 'unsent' }, { status: 'ended' }]);
});

test('bad input is refused at its field, and nothing is stored', async () => {
  const editor = await (await brand(config)).staff('content');
  const faults = [
    ['title', { title: { bn: 'খবর' } }],
    ['link', { link: 'javascript:alert(1)' }],
    ['link', { link: '//elsewhere.example' }],
    ['accounts', { audience: 'named', accounts: [' '] }],
    ['accounts', { audience: 'named', accounts: ['nobody'] }],
    ['schedule', { schedule: { from: null, until: at(-1) } }],
    ['schedule', { schedule: { from: 'soon', until: null } }],
  ] as const;
  for (const [field, fault] of faults) {
    const { value } = (await editor.request('saveBroadcast', { ...draft, ...fault })).json();
    expect(Object.keys(value.sentences)).toEqual([field]);
  }
  expect((await editor.call('broadcasts')).rows).toEqual([]);
});

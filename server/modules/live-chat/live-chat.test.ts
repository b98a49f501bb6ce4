import { expect, test } from 'vitest';
import { type TestBrand, openPlatform, outcome } from '../../../tests/support/platform.ts';
import { startBreak } from '../protection/breaks.ts';
import { sweepVisitorChats } from './store.ts';

const { brand, services, advance } = await openPlatform();
const config = { vendors: [] };
const minutes = 60_000;
const keyOf = (number: number) => String(number).padStart(32, 'k');
const chatKey = keyOf(0);
const textsOf = (messages: { text: string }[]) => messages.map(({ text }) => text);

/** A clerk with the brand's one conversation open. */
async function desk(site: TestBrand) {
  const clerk = await site.staff('support');
  const [chat] = (await clerk.call('chatQueue')).rows;
  const look = async () => ({
    id: chat.id,
    seen: (await clerk.call('chatTranscript', { id: chat.id })).messages.at(-1)!.id,
  });
  const reply = async (text: string) => clerk.call('replyInChat', { ...(await look()), text });
  return { clerk, chat, look, reply };
}

test('providers take the place of the built-in chat, and only an allowed origin is framed', async () => {
  const own = await brand(config);
  expect(await own.call('chatModels')).toEqual([{ id: 0, title: own.merchant.name }]);
  expect(await own.call('launchChat', { id: 0 })).toEqual({ chatUrl: '/chat', mayFrame: false });

  const support = [
    { type: 'HELPDESK', title: 'Desk', url: 'https://desk.example/' },
    { type: 'LIVECHAT', title: 'Day', url: 'https://day.example/room' },
    { type: 'LIVECHAT', title: 'Night', url: 'https://night.example/' },
  ];
  const site = await brand({ ...config, origins: { frames: ['https://day.example'] }, server: { support } });
  expect(await site.call('chatModels')).toEqual([
    { id: 1, title: 'Day' },
    { id: 2, title: 'Night' },
  ]);
  expect(await site.call('launchChat', { id: 1 })).toEqual({ chatUrl: support[1].url, mayFrame: true });
  expect(await site.call('launchChat', { id: 2 })).toEqual({ chatUrl: support[2].url, mayFrame: false });
  expect(await outcome(site.request('launchChat', { id: 0 }))).toBe('404 not-found');
  expect(await outcome(site.request('sendVisitorChatMessage', { chatKey, text: 'Hi' }))).toBe(
    '404 not-found',
  );
});

test('a visitor’s key opens their conversation alone, until 30 days after its last message', async () => {
  const [site, other] = [await brand(config), await brand(config)];
  const text = '<img src=x> I cannot log in';
  const retried = { headers: { 'idempotency-key': 'first' } };
  await Promise.all([1, 2, 3].map(() => site.call('sendVisitorChatMessage', { chatKey, text }, retried)));
  const { chat, reply, look } = await desk(site);
  expect(chat).toMatchObject({ status: 'waiting', lastText: text, isBlocked: false });
  expect(chat).not.toHaveProperty('player');
  const intruding = (await other.staff()).request('replyInChat', { ...(await look()), text: 'Hello' });
  expect(await outcome(intruding)).toBe('404 not-found');
  await reply('Let us look');

  const messages = await site.call('visitorChatMessages', { chatKey });
  expect(messages).toMatchObject([{ text, isFromStaff: false }, { isFromStaff: true }]);
  expect(messages[1]).not.toHaveProperty('by');
  expect(await site.call('visitorChatMessages', { chatKey, after: messages[0].id })).toEqual([messages[1]]);
  expect(await site.call('visitorChatMessages', { chatKey: keyOf(1) })).toEqual([]);
  expect(await other.call('visitorChatMessages', { chatKey })).toEqual([]);

  await site.call('sendChatMessage', { text: 'A member’s is kept' }, (await site.member()).auth);
  const keptAfter = async (days: number) => {
    advance(days * 24 * 60 * minutes);
    await sweepVisitorChats(services);
    return (await (await site.staff()).call('chatQueue')).rows.length;
  };
  expect([await keptAfter(29), await keptAfter(2)]).toEqual([2, 1]);
  expect(await site.call('visitorChatMessages', { chatKey })).toEqual([]);
});

test('a member on a break chats, gets one notice for all unseen replies, and idles out while polling', async () => {
  const site = await brand(config);
  const { id, auth } = await site.member();
  await services.db.transaction().execute((db) => startBreak({ ...site.scope, db }, id, '2-weeks', 'player'));
  await site.call('markMessagesRead', { inbox: 'platform' }, auth);
  await site.call('sendChatMessage', { text: 'Hello' }, auth);
  const { chat, reply } = await desk(site);
  expect(chat).toMatchObject({ memberId: id, isBlocked: true });
  await reply('One');
  await reply('Two');
  expect(await site.call('unreadMessages', {}, auth)).toMatchObject({ platform: 1 });
  expect((await site.call('inboxMessages', {}, auth)).messages[0]).toMatchObject({ link: '/chat' });
  expect((await site.call('personalData', {}, auth)).data.chat_messages).toHaveLength(3);
  expect(await site.call('chatMessages', {}, (await site.member()).auth)).toEqual([]);

  advance(20 * minutes);
  expect(textsOf(await site.call('chatMessages', {}, auth))).toEqual(['Hello', 'One', 'Two']);
  expect(await site.call('unreadMessages', {}, auth)).toMatchObject({ platform: 0 });
  advance(20 * minutes);
  expect(await outcome(site.request('chatMessages', {}, auth))).toBe('401 login-required');
});

test('a message that staff have not seen keeps the conversation waiting', async () => {
  const site = await brand(config);
  const write = (text: string) => site.call('sendVisitorChatMessage', { chatKey, text });
  await write('First');
  const { clerk, look } = await desk(site);
  const stale = await look();
  await write('Second');
  expect(await outcome(clerk.request('closeChat', stale))).toBe('409 already-decided');
  await clerk.call('replyInChat', { ...stale, text: 'About the first' });
  expect(await clerk.call('chatsWaiting')).toBe(1);
  await clerk.call('closeChat', await look());
  expect(await clerk.call('chatsWaiting')).toBe(0);
  await write('Third');
  expect(await clerk.call('chatsWaiting')).toBe(1);
});

test('writing is limited for each conversation, and starting for each address', async () => {
  const site = await brand(config);
  const write = (key: string, text = 'Hi') =>
    outcome(site.request('sendVisitorChatMessage', { chatKey: key, text }));
  for (const [key, text] of [
    ['short', 'Hi'],
    [chatKey, ' '],
    [chatKey, 'x'.repeat(1001)],
  ])
    expect(await write(key, text)).toBe('400 invalid-request');

  await write(chatKey);
  const burst = await Promise.all(Array.from({ length: 20 }, () => write(chatKey)));
  expect(burst.filter((result) => result === '429 rate-limited')).toHaveLength(6);
  expect(await site.call('visitorChatMessages', { chatKey })).toHaveLength(15);

  for (let number = 1; number < 10; number++) expect(await write(keyOf(number))).toBe('200 ok');
  expect(await write(keyOf(10))).toBe('429 rate-limited');
  advance(minutes);
  expect(await write(chatKey)).toBe('200 ok');
});

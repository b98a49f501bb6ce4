import { expect, test } from 'vitest';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { startBreak } from '../protection/breaks.ts';

const { brand, services, advance } = await openPlatform();
const config = { vendors: [] };
const minutes = 60_000;
const question = { type: 'deposit', content: '<b>Where</b> has my deposit gone?' };
const keyed = (auth: { headers?: object }, key: string) => ({
  headers: { ...auth.headers, 'idempotency-key': key },
});

test('a question has 5 to 500 words, in any script, and feedback any content', async () => {
  const site = await brand(config);
  const { auth } = await site.member();
  const ask = async (content: string) =>
    (await site.request('askQuestion', { ...question, content }, auth)).json();
  const outOfBounds = {
    message: 'Content length must be between 5 and 500 words.',
    value: { fields: { content: 'length' } },
  };

  expect(await ask(' \n')).toMatchObject({
    message: 'Please enter content.',
    value: { fields: { content: 'required' } },
  });
  for (const content of [
    'one two three four',
    '? ! . , - 🙂',
    'word '.repeat(501),
    `a b c d ${'e'.repeat(10_000)}`,
  ])
    expect(await ask(content)).toMatchObject(outOfBounds);
  for (const content of [
    'a b c d e',
    'word '.repeat(500),
    'আমার জমার টাকা এখনো আসেনি',
    'ฉันฝากเงินแล้วแต่ยังไม่ได้รับเงิน',
  ])
    expect(await ask(content)).toMatchObject({ success: true });

  expect(await site.refusal('sendFeedback', { content: '' }, auth)).toMatchObject({
    message: 'Please enter content.',
  });
  await site.call('sendFeedback', { content: 'Nice' }, auth);
  expect((await site.call('supportRequests', { kind: 'feedback' }, auth)).rows).toMatchObject([
    { type: 'other', content: 'Nice', status: 'waiting' },
  ]);
});

test('a player on a break asks, staff reply, and only that player sees it and is told', async () => {
  const [site, other] = [await brand(config), await brand(config)];
  const [player, stranger, clerk] = [await site.member(), await site.member(), await site.staff('support')];
  await services.db
    .transaction()
    .execute((db) => startBreak({ ...site.scope, db }, player.id, '2-weeks', 'player'));
  await site.call('askQuestion', question, player.auth);
  expect([await clerk.call('questionsWaiting'), await clerk.call('feedbackWaiting')]).toEqual([1, 0]);
  const { rows } = await clerk.call('supportQueue', { kind: 'question', status: 'waiting' });
  expect(rows).toMatchObject([{ ...question, player: player.account, isBlocked: true }]);

  const reply = { id: rows[0].id, seenReplies: 0, text: 'Use the password k7dm' };
  const outsider = await other.staff();
  expect((await outsider.call('supportQueue')).rows).toEqual([]);
  expect(await outcome(outsider.request('replyToRequest', reply))).toBe('404 not-found');
  expect(await outcome(outsider.request('supportRequest', { id: reply.id }))).toBe('404 not-found');
  await clerk.call('replyToRequest', reply);

  const seen = await site.call('supportRequests', {}, player.auth);
  expect(seen.rows).toMatchObject([{ status: 'answered', replies: [{ text: reply.text }] }]);
  expect(JSON.stringify(seen)).not.toContain((await clerk.call('me')).name);
  expect((await site.call('inboxMessages', {}, player.auth)).messages[0]).toMatchObject({
    kind: 'question-answered',
    link: `/member/feedback?kind=question&id=${reply.id}`,
  });
  expect((await site.call('supportRequests', {}, stranger.auth)).rows).toEqual([]);
  expect(await clerk.call('questionsWaiting')).toBe(0);
  expect(JSON.stringify(await (await site.staff()).call('auditLog'))).not.toContain('k7dm');
  expect((await site.call('personalData', {}, player.auth)).data).toMatchObject({
    support_requests: [question],
    support_replies: [{ text: reply.text }],
  });
});

test('retries are kept once, and of two colleagues the second is told', async () => {
  const site = await brand(config);
  const { auth } = await site.member();
  await Promise.all([1, 2, 3].map(() => site.call('askQuestion', question, keyed(auth, 'same'))));
  const clerks = [await site.staff('support'), await site.staff('support')];
  const { rows } = await clerks[0].call('supportQueue');
  expect(rows).toHaveLength(1);

  const { id } = rows[0];
  const replies = clerks.map((clerk) =>
    outcome(clerk.request('replyToRequest', { id, seenReplies: 0, text: 'Hi' })),
  );
  expect((await Promise.all(replies)).toSorted()).toEqual(['200 ok', '409 already-decided']);
  for (const _ of [1, 2])
    await clerks[0].call('replyToRequest', { id, seenReplies: 1, text: 'More' }, keyed({}, 'again'));
  expect((await clerks[0].call('supportRequest', { id })).replies).toHaveLength(2);
  expect(await outcome(clerks[0].request('closeRequest', { id }))).toBe('409 already-decided');
});

test('feedback can be closed without a word to the player, and ten an hour is the most', async () => {
  const site = await brand(config);
  const [{ auth }, clerk] = [await site.member(), await site.staff('support')];
  for (let count = 0; count < 10; count++)
    await site.call('sendFeedback', { content: `Idea ${count}` }, auth);
  expect(await outcome(site.request('askQuestion', question, auth))).toBe('429 rate-limited');

  const [oldest] = (await clerk.call('supportQueue', { status: 'waiting' })).rows;
  expect(oldest.content).toBe('Idea 0');
  await clerk.call('closeRequest', { id: oldest.id });
  expect(await clerk.call('feedbackWaiting')).toBe(9);
  expect(await site.call('unreadMessages', {}, auth)).toEqual({ platform: 0, internal: 0 });

  advance(20 * minutes);
  await site.call('supportRequests', {}, auth);
  advance(20 * minutes);
  expect(await outcome(site.request('supportRequests', {}, auth))).toBe('401 login-required');
});

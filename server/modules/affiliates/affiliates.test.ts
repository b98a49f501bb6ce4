import { expect, test } from 'vitest';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { updateMember } from '../members/store.ts';
import { startBreak } from '../protection/breaks.ts';
import { affiliateData } from './personal-data.ts';

const { brand, services, advance } = await openPlatform();
const config = { vendors: [], flags: { agent: true } };
const form = { contact: '@nightowl', channel: 'cricket.example', plan: 'I write <b>match previews</b>.' };

async function applicant(more = {}) {
  const site = await brand(config);
  const player = await site.member(more);
  const clerk = await site.staff('finance');
  const { id } = await site.call('applyAsAffiliate', form, player.auth);
  return { site, player, clerk, id };
}

function noticesOf(memberId: number) {
  const all = services.db.selectFrom('inbox_messages').select(['kind', 'details', 'link']);
  return all.where('member_id', '=', memberId).execute();
}

function deedsOn(memberId: number) {
  const all = services.db.selectFrom('audit_log').select(['action', 'reason']);
  return all.where('member_id', '=', memberId).execute();
}

test('an application names each field that is missing or too long, and stores nothing', async () => {
  const site = await brand(config);
  const { auth } = await site.member();
  const reply = await site.request('applyAsAffiliate', { contact: ' \n', plan: 'a'.repeat(2001) }, auth);
  expect(reply.json().value.fields).toEqual({ contact: 'required', plan: 'length' });
  expect(await site.call('affiliateApplication', {}, auth)).toBeNull();
});

test('a person has one open application, however many are sent at once', async () => {
  const site = await brand(config);
  const [{ auth }, stranger, clerk] = [await site.member(), await site.member(), await site.staff('finance')];
  const sent = await Promise.all([1, 2, 3, 4, 5].map(() => site.call('applyAsAffiliate', form, auth)));
  expect(new Set(sent.map(({ id }) => id)).size).toBe(1);
  expect(await outcome(site.request('applyAsAffiliate', { ...form, plan: 'Another' }, auth))).toBe(
    '409 too-many-open',
  );
  expect(await site.call('affiliateApplication', {}, auth)).toMatchObject({ ...form, status: 'waiting' });
  expect(await site.call('affiliateApplication', {}, stranger.auth)).toBeNull();
  expect(await clerk.call('affiliatesWaiting')).toBe(1);
});

test('approval makes an agent with a working invitation code, in the session that applied', async () => {
  const { site, player, clerk, id } = await applicant();
  expect(await outcome(site.request('agentAnnouncements', {}, player.auth))).toBe('403 agent-required');
  expect((await clerk.call('affiliateQueue', { status: 'waiting' })).rows).toMatchObject([
    { ...form, account: player.account },
  ]);
  await clerk.call('approveAffiliate', { id });

  const { invitationCode } = await site.call('memberInfo', {}, player.auth);
  expect(await site.call('checkAffiliate', { code: invitationCode })).toBe(true);
  expect(await noticesOf(player.id)).toMatchObject([{ kind: 'affiliate-approved', link: '/agentHome' }]);
  expect(await deedsOn(player.id)).toEqual([{ action: 'approveAffiliate', reason: null }]);
  expect((await clerk.call('topAgents', { search: player.account })).rows).toMatchObject([
    { invitationCode },
  ]);
  expect(await outcome(site.request('applyAsAffiliate', form, player.auth))).toBe('409 already-decided');
});

test('an applicant who came through an agent stays in that team', async () => {
  const site = await brand(config);
  const upline = await site.agent();
  const [player, clerk] = [await site.member({ upline_id: upline.id }), await site.staff('finance')];
  const { id } = await site.call('applyAsAffiliate', form, player.auth);
  expect((await clerk.call('affiliateQueue')).rows).toMatchObject([{ upline: upline.account }]);
  await clerk.call('approveAffiliate', { id });
  expect((await clerk.call('topAgents', { search: player.account })).rows).toEqual([]);
  expect((await clerk.call('topAgents', { search: upline.account })).rows).toMatchObject([{ subAgents: 1 }]);
});

test('a rejection gives its reason, and a person may apply three times a day', async () => {
  const { site, player, clerk, id } = await applicant();
  const reason = 'Tell us more about your readers.';
  await clerk.call('rejectAffiliate', { id, reason });
  expect(await site.call('affiliateApplication', {}, player.auth)).toMatchObject({
    status: 'rejected',
    reason,
  });
  expect(await noticesOf(player.id)).toEqual([
    { kind: 'affiliate-rejected', details: { reason }, link: '/agent' },
  ]);
  expect(await deedsOn(player.id)).toEqual([{ action: 'rejectAffiliate', reason }]);
  expect(await affiliateData.exported.affiliate_applications!(services.db, player.id)).toMatchObject([
    { ...form, reason },
  ]);

  for (const plan of ['Second', 'Third']) {
    const again = await site.call('applyAsAffiliate', { ...form, plan }, player.auth);
    await clerk.call('rejectAffiliate', { id: again.id, reason });
  }
  expect(await outcome(site.request('applyAsAffiliate', form, player.auth))).toBe('429 rate-limited');
  advance(24 * 3_600_000);
  const { auth } = await site.sessionFor(player.id);
  expect(await site.call('applyAsAffiliate', form, auth)).toMatchObject({ status: 'waiting' });
});

test('of two colleagues one decides, and another brand’s staff see nothing', async () => {
  const { player, clerk, id } = await applicant();
  const outsider = await (await brand(config)).staff();
  expect((await outsider.call('affiliateQueue')).rows).toEqual([]);
  expect(await outcome(outsider.request('approveAffiliate', { id }))).toBe('404 not-found');
  const outcomes = await Promise.all([
    outcome(clerk.request('approveAffiliate', { id })),
    outcome(clerk.request('rejectAffiliate', { id, reason: 'No' })),
  ]);
  expect(outcomes.filter((one) => one === '409 already-decided')).toHaveLength(1);
  expect(await noticesOf(player.id)).toHaveLength(1);
});

test('nobody becomes an agent while on a break or suspended, and the application goes on waiting', async () => {
  const { site, player, clerk, id } = await applicant();
  const resting = await site.member();
  await updateMember(services.db, player.id, { suspended_at: services.clock() });
  expect(await outcome(clerk.request('approveAffiliate', { id }))).toBe('403 forbidden');
  await updateMember(services.db, player.id, { suspended_at: null });
  for (const member of [player, resting])
    await services.db
      .transaction()
      .execute((db) => startBreak({ ...site.scope, db }, member.id, '2-weeks', 'player'));
  expect(await outcome(clerk.request('approveAffiliate', { id }))).toBe('403 play-blocked');
  expect(await outcome(site.request('applyAsAffiliate', form, resting.auth))).toBe('403 play-blocked');
  expect(await clerk.call('affiliatesWaiting')).toBe(1);
});

test('a top agent’s team counts open accounts at every depth', async () => {
  const site = await brand(config);
  const top = await site.agent();
  const middle = await site.agent({ upline_id: top.id });
  const gone = await site.agent({ upline_id: middle.id, closed_at: services.clock() });
  for (const { id } of [top, middle, gone]) await site.member({ upline_id: id });
  const { rows } = await (await site.staff('finance')).call('topAgents', { search: top.account });
  expect(rows).toMatchObject([{ memberId: top.id, direct: 2, team: 4, subAgents: 1 }]);
});

test('agents read the announcements meant for them, in their language, and players never do', async () => {
  const agentNotices = [{ title: { en: 'New rates', bn: 'নতুন হার' }, body: '<p>Soon</p>' }];
  const site = await brand({ ...config, server: { content: { agentNotices } } });
  const { auth } = await site.agent();
  expect(await site.call('agentAnnouncements', { language: 'BN' }, auth)).toMatchObject([
    { title: 'নতুন হার', content: '<p>Soon</p>' },
  ]);
  expect(JSON.stringify(await site.call('announcements'))).not.toContain('New rates');
});

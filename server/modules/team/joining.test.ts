import { expect, test } from 'vitest';
import { activationHours, maxInvitationLinks, maxWaitingAccounts } from '../../../schemas/team.ts';
import { credentials, form } from '../../../tests/support/account-steps.ts';
import { memberPassword as password } from '../../../tests/support/members.ts';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { updateMember } from '../members/store.ts';

const { brand, advance } = await openPlatform();

async function scene(config = {}) {
  const site = await brand({ vendors: [], flags: { agent: true }, ...config });
  const agent = await site.agent();
  return {
    site,
    agent,
    team: async () =>
      (await site.call('teamMembers', {}, agent.auth)).rows.map(({ account, role }) => `${account} ${role}`),
    open: (username = 'lotus', role = 'member') =>
      site.call('registerDownline', { username, role }, agent.auth),
    activate: ({ activationToken }: { activationToken: string }, fields = {}) =>
      site.request('activateAccount', {
        activationToken,
        password,
        confirmPassword: password,
        termsVersion: 1,
        ...fields,
      }),
  };
}

test('a link places its newcomers, in its role, and counts them', async () => {
  const { site, agent, team } = await scene();
  const { code } = await site.call('createInvitationLink', { name: ' Flyer ', role: 'agent' }, agent.auth);
  await site.call('register', await form(site, { username: 'asha', affiliateCode: code.toLowerCase() }));
  await site.call('register', await form(site, { username: 'bina', affiliateCode: agent.invitation_code }));

  expect(await team()).toEqual(['asha agent', 'bina member']);
  expect(await site.call('invitationLinks', {}, agent.auth)).toMatchObject([
    { code: agent.invitation_code, role: 'member', signUps: 1 },
    { code, name: 'Flyer', role: 'agent', signUps: 1 },
  ]);
});

test('a disabled link admits nobody, even the agent’s own code, and no link works at another brand', async () => {
  const { site, agent } = await scene();
  const other = await scene();
  await site.call('createInvitationLink', { name: 'Flyer', role: 'member' }, agent.auth);
  for (const { id, code } of await site.call('invitationLinks', {}, agent.auth)) {
    await site.call('changeInvitationLink', { id, enabled: false }, agent.auth);
    const { value } = await site.refusal('register', await form(site, { affiliateCode: code }));
    expect(value.fields).toEqual({ affiliateCode: 'unknown' });
    await site.call('changeInvitationLink', { id, enabled: true }, agent.auth);
    expect(await site.call('checkAffiliate', { code })).toBe(true);
    expect((await other.site.refusal('checkAffiliate', { code })).errorCode).toBe('invalid-fields');
  }
});

test('no other agent, not even the upline, can change a link or an account that waits', async () => {
  const { site, agent, open, activate } = await scene();
  const upline = await site.agent();
  await updateMember(site.scope.db, agent.id, { upline_id: upline.id });
  const [link] = await site.call('invitationLinks', {}, agent.auth);
  const waiting = await open();

  for (const { auth } of [upline, await site.agent()]) {
    const tries = [
      site.request('changeInvitationLink', { id: link.id, enabled: false }, auth),
      site.request('renewActivation', { id: waiting.id }, auth),
      site.request('cancelActivation', { id: waiting.id }, auth),
    ];
    expect(await Promise.all(tries.map(outcome))).toEqual(Array(3).fill('404 not-found'));
    expect(await site.call('waitingAccounts', {}, auth)).toEqual([]);
  }
  expect(await site.call('invitationLinks', {}, agent.auth)).toEqual([link]);
  expect(await outcome(activate(waiting))).toBe('200 ok');
});

test('the newcomer sets the password and accepts the terms, and a slip does not spend the link', async () => {
  const fields = { email: { required: true } };
  const { site, agent, team, open, activate } = await scene({ server: { accounts: { fields } } });
  const waiting = await open('Lotus', 'agent');
  const email = 'lotus@example.com';
  expect(await site.call('checkActivation', { activationToken: waiting.activationToken })).toEqual({
    account: 'lotus',
    role: 'agent',
    upline: agent.account,
  });

  expect((await activate(waiting, { email, termsVersion: undefined })).json().errorCode).toBe(
    'terms-required',
  );
  expect((await activate(waiting, { password: 'x', confirmPassword: 'x' })).json().value.fields).toEqual({
    password: 'length',
    email: 'required',
  });
  expect(await team()).toEqual([]);

  const twice = [activate(waiting, { email, username: 'other' }), activate(waiting, { email })];
  const codes = (await Promise.all(twice)).map((response) => response.json().errorCode ?? 'ok');
  expect(codes.toSorted((a, b) => a.localeCompare(b))).toEqual(['expired', 'ok']);
  expect(await team()).toEqual(['lotus agent']);
  expect(await site.call('login', await credentials(site, 'lotus'))).toHaveProperty('token');
});

test('an activation link ends with its time, a new link, removal or its agent, and keeps to its brand', async () => {
  const { site, agent, open, activate } = await scene();
  const expectDead = async (link: { activationToken: string }, attempt = activate) =>
    expect((await attempt(link)).json().errorCode).toBe('expired');
  const [replaced, removed] = [await open('asha'), await open('bina')];
  const renewed = await site.call('renewActivation', { id: replaced.id }, agent.auth);
  await site.call('cancelActivation', { id: removed.id }, agent.auth);
  await expectDead(replaced);
  await expectDead(removed);
  await expectDead(renewed, (await scene()).activate);

  await updateMember(site.scope.db, agent.id, { suspended_at: new Date() });
  await expectDead(renewed);
  await updateMember(site.scope.db, agent.id, { suspended_at: null });
  advance(activationHours * 3_600_000 - 1);
  await site.call('checkActivation', { activationToken: renewed.activationToken });
  advance(1);
  await expectDead(renewed);
  const { auth } = await site.sessionFor(agent.id);
  expect(await site.call('waitingAccounts', {}, auth)).toMatchObject([{ account: 'asha', isExpired: true }]);
});

test('a name is kept while its account waits, and follows the rules of registration', async () => {
  const { site, agent, open } = await scene();
  const { id } = await open();
  const problemOf = async (username: string) =>
    (await site.refusal('registerDownline', { username, role: 'member' }, agent.auth)).value.fields?.username;
  expect([
    await problemOf('LOTUS'),
    await problemOf(agent.account),
    await problemOf('a'),
    await problemOf(' '),
  ]).toEqual(['taken', 'taken', 'length', 'required']);
  expect((await site.refusal('register', await form(site, { username: 'lotus' }))).value.fields).toEqual({
    username: 'taken',
  });

  await site.call('cancelActivation', { id }, agent.auth);
  await site.call('register', await form(site, { username: 'lotus' }));
});

test('links and accounts that wait are limited, and a link needs a short name', async () => {
  const { site, agent, open } = await scene();
  const link = (name: string) => site.request('createInvitationLink', { name, role: 'member' }, agent.auth);
  expect((await link(' ')).json().value.fields).toEqual({ name: 'required' });
  expect((await link('x'.repeat(41))).json().value.fields).toEqual({ name: 'length' });

  for (let made = 1; made < maxInvitationLinks; made++) expect(await outcome(link('Flyer'))).toBe('200 ok');
  expect((await link('Flyer')).json().errorCode).toBe('too-many-open');
  for (let made = 0; made < maxWaitingAccounts; made++) await open(`lotus${made}`);
  const oneMore = await site.refusal('registerDownline', { username: 'more', role: 'member' }, agent.auth);
  expect(oneMore.errorCode).toBe('too-many-open');
});

import { inspect } from 'node:util';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { codeIn } from '../../../tests/support/accounts.ts';
import { type TestBrand, openPlatform } from '../../../tests/support/platform.ts';
import { production } from '../../../tests/support/resolve-merchant.ts';
import { mailLogin, startHttp, startSmtp } from '../../../tests/support/stand-ins.ts';
import { hourMs, minuteMs } from '../../durations.ts';
import { countFailure } from './limits.ts';

let isTwilioDown = false;
const textSent = (index: number) => new URLSearchParams(twilio.requests[index].body).get('Body') ?? '';
const twilio = await startHttp((response, index) => {
  if (isTwilioDown) response.writeHead(400).end(JSON.stringify({ code: 21617, message: textSent(index) }));
  else response.writeHead(201).end('{}');
});
const smtp = await startSmtp();
const { brand, advance, services, errors, settled } = await openPlatform({
  LIVERY_LIVE_SMS_ADAPTER: 'twilio',
  LIVERY_TWILIO_API_URL: twilio.url,
  LIVERY_TWILIO_ACCOUNT_SID: `AC${'a'.repeat(32)}`,
  LIVERY_TWILIO_AUTH_TOKEN: 'token',
  LIVERY_TWILIO_FROM: 'Acme',
  LIVERY_MAIL_ADAPTER: 'smtp',
  LIVERY_SMTP_URL: smtp.url,
  LIVERY_SMTP_CA: smtp.cert,
  LIVERY_MAIL_FROM: mailLogin.user,
});
afterAll(() => [twilio, smtp].forEach(({ close }) => close()));
beforeEach(() => void (isTwilioDown = false));

const flags = { smsLogin: true, registrationSmsCode: true, passwordResetBySms: true };
const [mobile, stranger] = ['+8801812345678', '+8801812345679'];

async function open(config = {}) {
  const site = await brand({ vendors: [], flags, ...config });
  await site.member({ mobile });
  return site;
}

const ask = async (site: TestBrand, mobileNum = mobile, fields = {}) =>
  (await site.request('sendLoginCode', { mobileNum, ...fields, ...(await site.human()) })).json();

async function getCode(site: TestBrand, fields = {}) {
  expect(await ask(site, mobile, fields)).toMatchObject({ success: true });
  return codeIn((await site.call('demoOutbox'))[0].text);
}

async function logIn(site: TestBrand, password: string, username = mobile) {
  return (await site.request('login', { type: 'sms', username, password })).json().errorCode ?? 'ok';
}

test('a code works once, in any digits, and is not stored', async () => {
  const site = await open();
  const code = await getCode(site, { mobileNum: '০১৮১২৩৪৫৬৭৮', countryDialingCode: '880' });
  const stored = services.db.selectFrom('expected_answers').selectAll().where('merchant_id', '=', site.id);
  expect(await stored.execute()).toMatchObject([{ answer_hash: expect.stringMatching(/^\$argon2id\$/) }]);
  const typed = code.replace(/\d/g, (digit) => `${'۰۱۲۳۴۵۶۷۸۹'[Number(digit)]} `);
  const outcomes = await Promise.all([logIn(site, typed), logIn(site, typed)]);
  expect(new Set(outcomes)).toEqual(new Set(['ok', 'login-failed']));
});

test('a code has one purpose, one brand and ten minutes, and a new one voids it', async () => {
  const [site, other] = [await open(), await open()];
  expect(await logIn(site, await getCode(site, { purpose: 'reset' }))).toBe('login-failed');
  advance(1000);
  const first = await getCode(site);
  expect(await logIn(other, first)).toBe('login-failed');
  advance(minuteMs);
  const second = await getCode(site);
  expect(await logIn(site, first)).toBe('login-failed');
  advance(10 * minuteMs);
  expect(await logIn(site, second)).toBe('login-failed');
});

test('five tries, also at once, void the code and start five minutes’ wait', async () => {
  const site = await open();
  const code = await getCode(site);
  const outcomes = await Promise.all(Array.from({ length: 8 }, () => logIn(site, 'wrong')));
  expect(outcomes.filter((outcome) => outcome === 'login-failed')).toHaveLength(5);
  advance(5 * minuteMs - 1000);
  expect(await logIn(site, code)).toBe('locked-out');
  expect(await ask(site)).toMatchObject({ errorCode: 'locked-out', value: { retryAfterSeconds: 1 } });
  advance(1000);
  expect(await logIn(site, code)).toBe('login-failed');

  const next = await getCode(site);
  for (let tries = 0; tries < 4; tries++) await logIn(site, 'wrong');
  expect(await logIn(site, next)).toBe('ok');
});

test('a number without an account gets the same answers, and no SMS', async () => {
  const site = await open();
  async function story(number: string) {
    const answers = [await ask(site, number), await ask(site, number)];
    for (let tries = 0; tries < 6; tries++) answers.push(await logIn(site, 'wrong', number));
    return answers;
  }
  expect(await story(stranger)).toEqual(await story(mobile));
  expect(await site.call('demoOutbox')).toMatchObject([{ channel: 'sms', to: mobile }]);
});

test('codes wait for the brand’s minutes, and a second between purposes', async () => {
  const site = await open({ server: { accounts: { codeMinutes: 3 } } });
  expect((await ask(site)).value).toEqual({ expiredMinutes: 3 });
  expect((await ask(site, mobile, { purpose: 'reset' })).value).toEqual({ retryAfterSeconds: 1 });
  advance(minuteMs);
  expect((await ask(site)).value).toEqual({ retryAfterSeconds: 120 });
});

test('a number gets 15 codes in a day, and an address 60 in an hour', async () => {
  const site = await open();
  for (let count = 0; count < 15; count++) {
    await getCode(site);
    advance(minuteMs);
  }
  expect((await ask(site)).errorCode).toBe('rate-limited');
  const address = { name: 'codes-address', max: 60, windowMs: hourMs };
  for (let count = 15; count < 59; count++) await countFailure(site.scope, [address, '10.0.0.7']);
  expect((await ask(site, stranger)).success).toBe(true);
  expect((await ask(site, '+8801812345670')).errorCode).toBe('rate-limited');
});

test('no code goes to a landline, a premium line or a brand without SMS', async () => {
  const site = await open();
  for (const number of ['+880181', '+441212345678', '+449012345678']) {
    expect((await ask(site, number)).value).toEqual({ fields: { mobileNum: 'invalid' } });
  }
  const without = await open({ flags: {} });
  for (const purpose of ['login', 'reset']) {
    expect((await ask(without, mobile, { purpose })).errorCode).toBe('module-disabled');
  }
});

test('a message is in the member’s language, and can be reworded', async () => {
  const overrides = { en: { outgoing: { login: { sms: '{{brand}}: {{code}}' } } } };
  const site = await open({ name: 'A $& {{code}}', languages: { supported: ['en', 'bn'], overrides } });
  await site.member({ mobile: stranger, language: 'bn' });
  await ask(site, stranger);
  await ask(site);
  const [english, bengali] = await site.call('demoOutbox');
  expect(english.text).toMatch(/^A \$& \{\{code}}: \d{6}$/);
  expect(bengali.text).toMatch(/^\d{6} আপনার .* ১০ মিনিট/);
});

test.each([
  ['ar', /\p{Script=Arabic}/u],
  ['ja', /\p{Script=Hiragana}/u],
  ['ru', /\p{Script=Cyrillic}/u],
  // No catalogue ships for Hebrew.
  ['he', /login code|password/],
])('SMS and mail for a member who reads %s match %s', async (language, words) => {
  const site = await open({ languages: { supported: ['bn', language] } });
  const member = { account: 'rahim', email: 'rahim@mail.example', mobile: stranger, language };
  await site.member(member);
  await ask(site, stranger);
  const asked = { username: member.account, email: member.email };
  await site.call('requestResetMail', asked, { headers: { language } });
  await settled();
  const sent = await site.call('demoOutbox');
  const texts = sent.flatMap(({ subject, text }) => (subject ? [subject, text] : text));
  expect(texts).toEqual(Array(3).fill(expect.stringMatching(words)));
  expect(texts.join()).not.toContain('{{');
});

test('in production a failure to send is logged without the code, and shows only where it hides nothing', async () => {
  const server = { accounts: { phoneCountries: [{ countryCode: 'BD' }] } };
  const site = await brand({ ...production, vendors: [], flags, server }, undefined, 'live');
  await site.member({ mobile });
  const register = async () =>
    (await site.request('sendRegistrationCode', { mobileNo: stranger, ...(await site.human()) })).json();
  isTwilioDown = true;
  expect((await register()).errorCode).toBe('delivery-failed');
  expect((await ask(site)).success).toBe(true);
  await settled();
  const log = inspect(errors.splice(0));
  expect(log.match(/"live" could not send by sms: Twilio answered HTTP 400/g)).toHaveLength(2);
  for (const index of [0, 1]) expect(log).not.toContain(codeIn(textSent(index)));

  isTwilioDown = false;
  advance(1000);
  expect((await register()).success).toBe(true);
  advance(minuteMs);
  await ask(site);
  await settled();
  expect(await logIn(site, codeIn(textSent(3)))).toBe('ok');
});

test('without an adapter, production refuses every number alike', async () => {
  const site = await brand({ ...production, vendors: [], flags });
  expect((await ask(site, '+35699123456')).errorCode).toBe('delivery-failed');
});

test('a reset link goes by SMTP in production, and a demo’s stays in its outbox', async () => {
  const [live, demo] = [await open(production), await open()];
  const member = { account: 'rahim', email: 'rahim@mail.example' };
  for (const site of [live, demo]) {
    await site.member(member);
    await site.call('requestResetMail', { username: member.account, email: member.email });
  }
  await settled();
  expect(smtp.mails).toMatchObject([
    { to: [member.email], raw: expect.stringContaining('https://live.example/') },
  ]);
  expect(await demo.call('demoOutbox')).toMatchObject([
    { channel: 'mail', to: member.email, subject: expect.stringContaining('new password') },
  ]);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  bangladesh,
  credentials,
  form,
  minutes,
  mobile,
  smsCode,
  solvedCaptcha,
} from '../../../tests/support/account-steps.ts';
import { solveSlider } from '../../../tests/support/accounts.ts';
import { bearer } from '../../../tests/support/members.ts';
import { type TestBrand, openPlatform, outcome, testTime } from '../../../tests/support/platform.ts';
import { production } from '../../../tests/support/resolve-merchant.ts';
import { seedMerchant } from '../../seeding/seed.ts';
import { isPassword } from './passwords.ts';
import { findMemberByAccount, findMemberByMobile } from './store.ts';

const { brand, services, advance } = await openPlatform();
const open = (accounts = {}, config = {}) => brand({ vendors: [], server: { accounts }, ...config });
const problems = async (
  site: TestBrand,
  fields: Record<string, unknown>,
  call: 'register' | 'registerMobile' = 'register',
) => (await site.refusal(call, await form(site, fields))).value.fields;
const on = { enabled: true };

test('a registration stores the form, the agreement and who brought the player, and logs in', async () => {
  const site = await open({ fields: { fullname: on, paymentPassword: on, recommenderId: on } });
  const [agent, friend] = [await site.agent(), await site.member({ account: 'friend' })];
  const reply = await site.call(
    'register',
    await form(site, {
      ...(await solveSlider(await site.call('challenge'))),
      username: ' Padma7 ',
      email: 'padma@example.com',
      fullname: 'মোঃ  রহিম',
      paymentPassword: '902211',
      skype: 'not-asked-for',
      recommenderId: 'FRIEND',
      affiliateCode: ` ${agent.invitation_code!.toLowerCase()}`,
      referralCode: 'R-17',
      registerUrl: 'https://a.example/register?token=secret',
    }),
  );
  expect(reply).toMatchObject({ account: 'padma7', nickname: 'Padma7', type: 0, firstTimeLogin: true });
  expect(await site.call('memberInfo', {}, bearer(reply.token))).toMatchObject({
    id: reply.id,
    email: 'padma@example.com',
    currencySymbol: '€',
    hasPassword: true,
  });
  const member = (await findMemberByAccount(site.scope, 'padma7'))!;
  expect(member).toMatchObject({
    upline_id: agent.id,
    recommender_id: friend.id,
    referral_code: 'R-17',
    terms_version: 1,
    terms_accepted_at: testTime,
    origin: { url: 'https://a.example/register' },
    password_hash: expect.stringMatching(/^\$argon2id\$/),
  });
  expect(member.profile).toEqual({
    fullname: 'মোঃ রহিম',
    recommenderId: 'FRIEND',
    affiliateCode: agent.invitation_code!.toLowerCase(),
  });
  expect(await isPassword(member.payment_password_hash, '902211')).toBe(true);
});

test('every broken rule is named at its field, and costs no slide', async () => {
  const site = await open({ fields: { payeeName: { required: true }, idNumber: { ...on, patternId: 6 } } });
  const bad = await form(site, { username: 'ab', password: '123456', email: 'a@b', idNumber: 'AB123' });
  expect((await site.refusal('register', bad)).value.fields).toEqual({
    username: 'length',
    password: 'weak',
    email: 'length',
    payeeName: 'required',
    idNumber: 'pattern',
  });
  expect(await problems(site, { payeeName: 'Al', confirmPassword: 'other' })).toEqual({
    confirmPassword: 'mismatch',
  });
  const mended = await form(site, { payeeName: 'O’Neil', idNumber: '১২৩৪৫', sliderResult: bad.sliderResult });
  await site.call('register', { ...mended, confirmPassword: undefined, verifyPwd: mended.password });
});

test('it needs the slider, or the captcha where that is configured', async () => {
  const [plain, strict] = [await open(), await open({ captcha: true })];
  expect(await outcome(plain.request('register', await form(plain, { sliderResult: undefined })))).toBe(
    '400 verification-required',
  );
  expect(await problems(strict, {})).toEqual({ captcha: 'required' });
  await strict.call('register', await form(strict, await solvedCaptcha(strict)));
});

test('it needs the terms in force, and a production brand without terms is closed', async () => {
  const first = await open({ terms: '<p>One</p>' });
  const site = await first.restart({ vendors: [], server: { accounts: { terms: '<p>Two</p>' } } });
  await seedMerchant(services, site.merchant, 'apply');
  expect((await site.call('helpCenter')).filter(({ anchor }) => anchor === 'term')).toMatchObject([
    { anchor: 'term', content: '<p>Two</p>', version: 2 },
  ]);
  for (const termsVersion of [undefined, 1, 3]) {
    expect(await outcome(site.request('register', await form(site, { termsVersion })))).toBe(
      '400 terms-required',
    );
  }
  await site.call('register', await form(site, { termsVersion: 2 }));

  const live = await open({}, production);
  expect(live.warnings.map(({ code }) => code)).toContain('terms-missing');
  expect(await outcome(live.request('register', await form(live)))).toBe('403 module-disabled');
});

test('a birthday must reach the higher age, on the merchant’s own day', async () => {
  // Noon UTC on 15 January is 16 January there.
  const site = await open({ fields: { birthday: on } }, { timeZone: 'Pacific/Kiritimati' });
  expect(await problems(site, { birthday: '2009-01-17' })).toEqual({ birthday: 'too-young' });
  expect(await problems(site, { birthday: '2001-02-30' })).toEqual({ birthday: 'invalid' });
  await site.call('register', await form(site, { birthday: '2009-01-16' }));
});

test('an invitation code must be an agent’s, of this brand', async () => {
  const [site, other] = [await open({ fields: { recommenderId: on } }), await open()];
  const { invitation_code: foreign } = await other.agent();
  await site.member({ invitation_code: 'DEMOTED' });
  expect(await site.call('checkAffiliate', { code: 'demosub' })).toBe(true);
  for (const code of [foreign, 'DEMOTED']) {
    expect((await site.refusal('checkAffiliate', { code })).value.fields).toEqual({
      affiliateCode: 'unknown',
    });
  }
  expect(await problems(site, { affiliateCode: foreign, recommenderId: 'nobody' })).toEqual({
    affiliateCode: 'unknown',
    recommenderId: 'unknown',
  });
});

test('a name is one account in any letter case and on any keyboard', async () => {
  const site = await open();
  const { id } = await site.call('register', await form(site, { username: 'VIPIrmak7' }));
  for (const name of ['vipirmak7', 'VIPIrmak7'.toLocaleLowerCase('tr'), 'VİPİRMAK7', ' ｖｉｐirmak৭ ']) {
    expect((await site.call('login', await credentials(site, name))).id).toBe(id);
    expect(await problems(site, { username: name })).toEqual({ username: 'taken' });
  }
});

test.each(['register', 'registerMobile'] as const)(
  'a double submit of %s makes one account',
  async (call) => {
    const site = await open(bangladesh, { flags: { mobileRegistration: true } });
    const [first, second] = [
      await form(site, { mobileNum: mobile }),
      await form(site, { mobileNum: mobile }),
    ];
    const results = await Promise.all(
      [first, first, second].map((fields) => outcome(site.request(call, fields))),
    );
    expect(results.sort()).toEqual(['200 ok', '400 invalid-fields', '400 verification-required']);
    const made = services.db.selectFrom('members').select('id').where('merchant_id', '=', site.id);
    expect(await made.where('terms_version', '=', 1).execute()).toHaveLength(1);
  },
);

describe('by mobile number', () => {
  const flags = { mobileRegistration: true };

  test('every spelling of a number is one account, with a drawn name and no password', async () => {
    const site = await open({}, { flags });
    const typed = (mobileNum: string) => ({ mobileNum, countryDialingCode: '880' });
    const { token, account } = await site.call('registerMobile', await form(site, typed('০১৮১২৩৪৫৬৭৮')));
    expect(account).toMatch(/^m\d\w{8}$/);
    expect(await site.call('memberInfo', {}, bearer(token))).toMatchObject({
      mobileNum: mobile,
      hasPassword: false,
    });
    for (const spelling of ['01812345678', '+880 1812-345678', '008801812345678']) {
      expect(await problems(site, typed(spelling), 'registerMobile')).toEqual({ mobileNum: 'taken' });
    }
    expect(await problems(site, typed('0181234'), 'registerMobile')).toEqual({ mobileNum: 'invalid' });
    expect(await problems(site, typed(' '), 'registerMobile')).toEqual({ mobileNum: 'required' });
    await site.call(
      'registerMobile',
      await form(site, { mobileNum: '01 23 45 67 89', countryDialingCode: '225' }),
    );
    expect(await findMemberByMobile(site.scope, '+2250123456789')).toBeDefined();
  });

  const data = process.env.LIVERY_TEST_DATA;
  test.runIf(data)('each country’s example number registers as it is dialled at home', async () => {
    const site = await open({}, { flags });
    const examples = JSON.parse(readFileSync(join(data!, 'phones/mobile-examples.json'), 'utf8'));
    for (const { countryCode, nationalPrefix, mobileExample, mobileE164 } of examples) {
      if (await findMemberByMobile(site.scope, mobileE164)) continue;
      const typed = { mobileNum: `${nationalPrefix ?? ''}${mobileExample}`, countryDialingCode: countryCode };
      const { id } = await site.call('registerMobile', await form(site, typed));
      expect((await findMemberByMobile(site.scope, mobileE164))?.id).toBe(id);
      advance(minutes);
    }
  });

  test('with a password, the number is the name to log in by', async () => {
    const site = await open(bangladesh, { flags: { ...flags, mobileRegistrationPassword: true } });
    expect(await problems(site, { mobileNum: mobile, password: '' }, 'registerMobile')).toEqual({
      password: 'required',
    });
    const { id } = await site.call('registerMobile', await form(site, { mobileNum: mobile }));
    // Somebody who takes the number as their account name does not shut its owner out.
    await site.call('register', await form(site, { username: '01812345678', password: 'another one 2' }));
    expect((await site.call('login', await credentials(site, '01812345678'))).id).toBe(id);
  });

  test('SMS verification holds on both tabs, and a taken name costs no code', async () => {
    const site = await open(bangladesh, { flags: { ...flags, registrationSmsCode: true } });
    for (const call of ['register', 'registerMobile'] as const) {
      expect(await problems(site, {}, call)).toEqual({ mobileNum: 'required', verificationCode: 'required' });
    }
    const proof = { mobileNum: mobile, verificationCode: await smsCode(site, 'register') };
    expect(await problems(site, { ...proof, verificationCode: '1' })).toEqual({ verificationCode: 'wrong' });
    expect(await problems(site, { ...proof, mobileNum: '01812345679' })).toEqual({
      verificationCode: 'expired',
    });
    expect(await problems(site, { ...proof, username: 'player' })).toEqual({ username: 'taken' });
    await site.call('register', await form(site, proof));
    expect((await findMemberByMobile(site.scope, mobile))?.mobile_verified_at).toEqual(testTime);
  });
});

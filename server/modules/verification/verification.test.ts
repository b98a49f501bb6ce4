import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { solveSlider } from '../../../tests/support/accounts.ts';
import { startFirebaseKeys } from '../../../tests/support/firebase-tokens.ts';
import { type TestBrand, openPlatform, testTime } from '../../../tests/support/platform.ts';
import { production } from '../../../tests/support/resolve-merchant.ts';
import { minuteMs } from '../../durations.ts';
import { demoIdToken } from './identity.ts';
import { type Counter, addressOf, countOf, takeAttempt } from './limits.ts';

const google = await startFirebaseKeys();
afterAll(google.close);
const { brand, advance, services } = await openPlatform({ LIVERY_FIREBASE_KEYS_URL: google.url });

const flags = { smsLogin: true, registrationSmsCode: true, socialLogin: true };
const open = (config = {}) => brand({ vendors: [], flags, ...config });
const mobile = '+8801812345678';

async function outcome(site: TestBrand, ...request: Parameters<TestBrand['request']>) {
  const { errorCode = 'ok', value } = (await site.request(...request)).json();
  return value?.fields?.captcha ?? errorCode;
}

let numbers = 0;
/** A call that has the bot check and no other way to fail. */
const pass = (site: TestBrand, proof: object) =>
  outcome(site, 'sendRegistrationCode', { mobileNo: `+88018123456${10 + numbers++}`, ...proof });

describe('limits', () => {
  const three: Counter = [{ name: 'three', max: 3, windowMs: minuteMs }, 'rahim'];

  test('parallel attempts each get a count of their own, per brand', async () => {
    const [{ scope }, other] = [await open(), await open()];
    const results = await Promise.allSettled(Array.from({ length: 12 }, () => takeAttempt(scope, three)));
    const counts = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
    expect(counts.sort((a, b) => a - b)).toEqual([1, 2, 3]);
    expect(await takeAttempt(other.scope, three)).toBe(1);
  });

  test('a refusal takes from no counter, and names the longest wait', async () => {
    const { scope } = await open();
    const brief: Counter = [{ name: 'a', max: 1, windowMs: 1000 }, 1];
    const long: Counter = [{ name: 'b', max: 1, windowMs: 9000 }, 1];
    await takeAttempt(scope, brief, long);
    await expect(takeAttempt(scope, three, brief, long)).rejects.toMatchObject({
      errorCode: 'rate-limited',
      details: { retryAfterSeconds: 9 },
    });
    expect(await countOf(scope, three)).toBe(0);
  });

  test('an old row is swept, and none holds its subject', async () => {
    const { scope, id } = await open();
    const rows = () =>
      services.db.selectFrom('counters').select('key').where('merchant_id', '=', id).execute();
    await takeAttempt(scope, three);
    expect(JSON.stringify(await rows())).not.toContain('rahim');
    advance(minuteMs);
    await takeAttempt(scope, [three[0], 'karim']);
    expect(await rows()).toHaveLength(1);
  });

  test('an IPv6 network counts as one address', () => {
    const ips = ['2001:db8::1', '2001:0DB8:0:0:1:2:3:4', '2001:db8:0:1::1', '192.0.2.1'];
    const [first, ...others] = ips.map((ip) => addressOf({ visitor: { ip } }));
    expect(others).toEqual([first, '2001:db8:0:1::/64', '192.0.2.1']);
  });
});

describe('the bot check', () => {
  test('a solved challenge passes once, at its own brand, for ten minutes', async () => {
    const [site, other] = [await open(), await open()];
    const solve = async () => solveSlider(await site.call('challenge'));
    const [solved, late] = await Promise.all([solve(), solve()]);
    expect(await pass(other, solved)).toBe('verification-required');
    const outcomes = await Promise.all([pass(site, solved), pass(site, solved)]);
    expect(new Set(outcomes)).toEqual(new Set(['ok', 'verification-required']));
    advance(10 * minuteMs);
    expect(await pass(site, late)).toBe('verification-required');
  });

  test('nothing passes without the work', async () => {
    const site = await open();
    const challenge = JSON.parse((await site.call('challenge')).challenge);
    const unsolved = { challenge, solution: { counter: 0, derivedKey: challenge.parameters.keyPrefix } };
    for (const sliderResult of [undefined, 'true', btoa('null'), btoa(JSON.stringify(unsolved))]) {
      expect(await pass(site, { sliderResult })).toBe('verification-required');
    }
  });

  test('a captcha is a picture that takes one answer, in any digits', async () => {
    const site = await open();
    async function draw(captchaKey?: string) {
      const png = Buffer.from(await site.call('captcha', captchaKey ? { captchaKey } : {}), 'base64');
      const [{ text }] = await site.call('demoOutbox');
      return { png, proof: { captchaKey, captcha: text } };
    }
    const { png, proof } = await draw('k');
    expect(await sharp(png).metadata()).toMatchObject({ format: 'png', width: 180, height: 60 });
    const bengali = proof.captcha.replace(/\d/g, (digit) => '০১২৩৪৫৬৭৮৯'[Number(digit)]);
    expect([await pass(site, { ...proof, captcha: bengali }), await pass(site, proof)]).toEqual([
      'ok',
      'expired',
    ]);

    const guessed = (await draw('k')).proof;
    expect(await pass(site, { ...guessed, captcha: '00000' })).toBe('wrong');
    expect(await pass(site, guessed)).toBe('expired');
    expect(await pass(site, (await draw()).proof)).toBe('ok');
  });
});

describe('ID tokens', () => {
  const firebase = { apiKey: 'k', authDomain: 'acme.example', projectId: 'acme', phone: true };
  // Without the registration code, a first social visit needs no more than the terms.
  const signIns = { smsLogin: true, socialLogin: true };
  const social = (site: TestBrand, firebaseIdToken: string, firebaseChannel = 'google') =>
    outcome(site, 'socialLogin', { firebaseChannel, firebaseIdToken, termsVersion: 1 });

  test('Firebase’s must be of the provider and the number that are claimed', async () => {
    const site = await open({ flags: signIns, auth: { firebase } });
    await site.member({ mobile });
    const byPhone = async (phone_number: string, sign_in_provider = 'phone') => {
      const firebaseIdToken = await google.tokenAt(testTime, {
        phone_number,
        firebase: { sign_in_provider },
      });
      return outcome(site, 'login', { type: 'sms', username: mobile, password: '', firebaseIdToken });
    };
    expect(await byPhone(mobile)).toBe('ok');
    expect(await byPhone('+8801812345679')).toBe('expired');
    expect(await byPhone(mobile, 'google.com')).toBe('expired');
    const token = await google.tokenAt(testTime);
    expect([await social(site, token, 'facebook'), await social(site, token)]).toEqual(['expired', 'ok']);
    expect(await social(await open(), token)).toBe('expired');

    await site.restart({ vendors: [], flags, auth: { firebase: { ...firebase, phone: false } } });
    expect(await byPhone(mobile)).toBe('expired');
  });

  test('the stand-in’s work only at their own brand', async () => {
    const site = await open({ flags: signIns });
    const { idToken } = await site.call('demoSocialToken', { provider: 'google', name: 'Rahim' });
    expect([await social(await open(), idToken), await social(site, idToken)]).toEqual(['expired', 'ok']);
  });

  test('production takes no stand-in’s token, and has no outbox', async () => {
    const site = await open({ ...production, auth: { firebase } });
    expect(await social(site, demoIdToken(site.scope, 'google', 'Rahim'))).toBe('expired');
    expect(await outcome(site, 'demoSocialToken', { provider: 'google', name: 'Rahim' })).toBe('not-found');
    expect(await outcome(site, 'demoOutbox')).toBe('not-found');
    await site.call('captcha');
    const kept = services.db.selectFrom('demo_outbox').selectAll().where('merchant_id', '=', site.id);
    expect(await kept.execute()).toEqual([]);
  });
});

test('the countries are the brand’s own, else the allowed ones, else all with the likeliest first', async () => {
  const countries = async (config: object) => (await open(config)).call('countries');
  const phoneCountries = [{ countryCode: 'IN', maxDigits: 10 }];
  expect(await countries({ ...production, server: { accounts: { phoneCountries } } })).toEqual([
    { countryCode: 'IN', countryDialingCode: '91', maxDigits: 10 },
  ]);
  expect(await countries(production)).toEqual([{ countryCode: 'MT', countryDialingCode: '356' }]);
  const all = await countries({ languages: { default: 'bn', supported: ['bn'] } });
  expect(all[0].countryCode).toBe('BD');
  expect(all.length).toBeGreaterThan(200);
});

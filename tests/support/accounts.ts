// Accounts for browser tests, made and logged in through the real API.
import { randomBytes, randomInt } from 'node:crypto';
import type { Page } from '@playwright/test';
import { solveChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { type CallName, type CallReply, calls } from '../../schemas/api/calls.ts';
import { normaliseCode } from '../../schemas/rules/fields.ts';

/** The password of `player`, `agent` and `subagent` on every brand of a test run, and of the staff's `admin`. */
export const demoPassword = 'demo-password-7';

/** A brand, or its home page's address. */
export type Site = string | { url: string };
export const addressOf = (site: Site) => new URL(typeof site === 'string' ? site : site.url);
export const brandOf = (site: Site) => addressOf(site).hostname.replace(/\.localhost$/, '');

/** The value of a call that must succeed. */
export async function callApi<Name extends CallName>(
  site: Site,
  name: Name,
  fields: Record<string, unknown> = {},
  token?: string,
): Promise<CallReply<Name>> {
  const { port } = addressOf(site);
  const { method, path } = calls[name];
  const query = method === 'GET' ? `?${new URLSearchParams(fields as Record<string, string>)}` : '';
  // Node does not know that `*.localhost` is this machine.
  const response = await fetch(`http://127.0.0.1:${port}${path}${query}`, {
    method,
    headers: {
      merchant: brandOf(site),
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
    ...(method !== 'GET' && { body: JSON.stringify(fields) }),
  });
  const { success, value, message } = (await response.json()) as {
    success: boolean;
    value: CallReply<Name>;
    message: string;
  };
  if (!success) throw new Error(`${name} was refused: ${message}`);
  return value;
}

/** The slider's result for the reply of the challenge call. */
export async function solveSlider(reply: { challenge: string }) {
  const challenge = JSON.parse(reply.challenge);
  const solution = await solveChallenge({ challenge, deriveKey });
  return { sliderResult: btoa(JSON.stringify({ challenge, solution })) };
}

/** The six digits in an SMS or a mail. */
export const codeIn = (text: string) =>
  normaliseCode(/(?<![\p{L}\p{N}])\p{Nd}{6}(?![\p{L}\p{N}])/u.exec(text)?.[0] ?? '');

async function fromOutbox(site: Site, to: string) {
  return (await callApi(site, 'demoOutbox')).find((message) => message.to.endsWith(to))?.text ?? '';
}

async function passBotCheck(site: Site, needsCaptcha = false) {
  if (!needsCaptcha) return solveSlider(await callApi(site, 'challenge'));
  const captchaKey = randomBytes(8).toString('hex');
  await callApi(site, 'captcha', { captchaKey });
  return { captchaKey, captcha: await fromOutbox(site, captchaKey) };
}

/**
 * Confirms a number where the brand demands it. The made-up one is Bangladeshi: another country's brand
 * passes its own.
 */
async function phoneFields(site: Site, fields: Record<string, string>) {
  const { mobileNum = `+88018${randomInt(10_000_000, 100_000_000)}`, countryDialingCode } = fields;
  const tree = JSON.stringify(await callApi(site, 'whitelabel'));
  if (!tree.includes('"modId":"REGMOBVERF3","enabled":"1"')) return { mobileNum };
  const order = { mobileNo: mobileNum, countryDialingCode, ...(await passBotCheck(site)) };
  await callApi(site, 'sendRegistrationCode', order);
  return { mobileNum, verificationCode: codeIn(await fromOutbox(site, mobileNum.slice(-6))) };
}

/**
 * Registers a new member, and gives the login reply with what was typed. It uses the mobile tab where `fields`
 * has a `mobileNum` and no `username`. Other fields that the brand requires must be in `fields`.
 */
export async function registerMember(site: Site, fields: Record<string, string> = {}) {
  const [rules, [terms]] = await Promise.all([
    callApi(site, 'registerSettings'),
    callApi(site, 'helpCenter'),
  ]);
  const { username = `p${randomBytes(5).toString('hex')}`, password = 'Correct-horse-1' } = fields;
  const phone = fields.mobileNum || rules.mobileNum?.required ? await phoneFields(site, fields) : undefined;
  const reply = await callApi(site, fields.mobileNum && !fields.username ? 'registerMobile' : 'register', {
    username,
    password,
    confirmPassword: password,
    termsVersion: terms.version,
    ...phone,
    ...fields,
    ...(await passBotCheck(site, rules.captcha?.enabled)),
  });
  return { ...reply, username: reply.account, password, mobileNum: phone?.mobileNum };
}

/** A new session of an account, by default a demo account. */
export async function openSession(site: Site, username: string, password = demoPassword) {
  return callApi(site, 'login', { username, password, ...(await passBotCheck(site)) });
}

/** Leaves the tab on a blank page of this origin. */
export async function fillSessionStorage(page: Page, origin: string, values: Record<string, string>) {
  const blank = `${origin}/log-in-for-test`;
  await page.route(blank, (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<title>Logging in</title><link rel="icon" href="data:,">',
    }),
  );
  await page.goto(blank);
  await page.evaluate((given) => void Object.assign(sessionStorage, given), values);
  await page.unroute(blank);
}

/**
 * Puts a token in the tab's session storage, once, so that the next page that the test opens is logged in.
 * `account` is a demo account's name, or a reply with a token. Gives the token.
 */
export async function logIn(page: Page, site: Site, account: string | { token: string } = 'player') {
  const { token } = typeof account === 'string' ? await openSession(site, account) : account;
  const { origin, pathname } = addressOf(site);
  await fillSessionStorage(page, origin, { [pathname === '/' ? 'token' : `${pathname}token`]: token });
  return token;
}

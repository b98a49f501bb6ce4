import type { CallRequest } from '../../../schemas/api/calls.ts';
import { foldAccountName } from '../../../schemas/rules/fields.ts';
import { splitE164 } from '../../../schemas/rules/phones.ts';
import type { CallContext } from '../../api/context.ts';
import { invalidFields } from '../../api/failure.ts';
import { hourMs, minuteMs } from '../../durations.ts';
import { isPassword } from '../members/passwords.ts';
import type { Member, Scope } from '../members/store.ts';
import { requireHuman } from '../verification/bot-check.ts';
import {
  type Counter,
  type Limit,
  addressOf,
  clearAttempts,
  countFailure,
  countOf,
  refuseIfUsedUp,
  returnAttempt,
  takeAttempt,
} from '../verification/limits.ts';

const secrets = ['password', 'withdraw-password', 'totp'] as const;
type Secret = (typeof secrets)[number];

const failuresBeforeCaptcha = 3;
const logins: Limit = { name: 'login', max: 10, windowMs: hourMs, waitMs: 15 * minuteMs };
const resetMails: Limit = { name: 'reset-mail', max: 5, windowMs: hourMs };

/** In an hour. They are wide, because a mobile network puts many players behind one address. */
const fromOneAddress = { login: 200, registration: 100, trial: 100, reset: 60 };

function addressCounter(context: CallContext, kind: keyof typeof fromOneAddress): Counter {
  return [{ name: `${kind}-address`, max: fromOneAddress[kind], windowMs: hourMs }, addressOf(context)];
}

export async function countFromAddress(
  context: CallContext,
  kind: keyof typeof fromOneAddress,
): Promise<void> {
  await takeAttempt(context, addressCounter(context, kind));
}

interface LoginAttempt {
  nextNeedsCaptcha: boolean;
  succeed: (member: Member) => Promise<void>;
}

/** Counts the typed name and not the account, so a name that nobody has meets the same captcha and lock-out. */
export async function beginLogin(
  context: CallContext,
  request: CallRequest<'login'>,
  mobile: string | undefined,
): Promise<LoginAttempt> {
  const name: Counter = [logins, foldAccountName(request.username)];
  // A number has many spellings, and a name of digits reads as another number under each dialling code.
  const own: [Counter, ...Counter[]] = mobile && mobile !== name[1] ? [[logins, mobile], name] : [name];
  const address = addressCounter(context, 'login');
  await refuseIfUsedUp(context, own[0]);
  await requireHuman(context, request, {
    captcha: (await countOf(context, own[0])) >= failuresBeforeCaptcha,
  });
  const count = await takeAttempt(context, ...own, address);
  return {
    nextNeedsCaptcha: count >= failuresBeforeCaptcha,
    async succeed(member) {
      // One player's name can be another's number, and must not wipe out the guesses at that one.
      for (const counter of own) {
        const isTheirs = counter[1] === member.account || counter[1] === member.mobile;
        await (isTheirs ? clearAttempts : returnAttempt)(context, counter);
      }
      await returnAttempt(context, address);
    },
  };
}

function loginCounters({ account, mobile }: Member): Counter[] {
  const national = splitE164(mobile ?? '')?.national;
  const names = mobile && national ? [account, mobile, national, `0${national}`] : [account];
  return names.map((name) => [logins, name]);
}

/** A reset ends a lock-out, so that a stranger's guesses cannot keep the owner out. */
export function forgiveLogins(scope: Scope, member: Member): Promise<void> {
  return clearAttempts(scope, ...loginCounters(member));
}

function guessCounter(member: Member, secret: Secret): Counter {
  return [{ name: `guess-${secret}`, max: 5, windowMs: hourMs, waitMs: 15 * minuteMs }, member.id];
}

/** Ends the lock-out of a secret that has been replaced. */
export function forgiveGuesses(scope: Scope, member: Member, secret: Secret): Promise<void> {
  return clearAttempts(scope, guessCounter(member, secret));
}

function lockOutCounters(member: Member): Counter[] {
  return [...loginCounters(member), ...secrets.map((secret) => guessCounter(member, secret))];
}

/** Whether wrong guesses keep the member from logging in, or from using any of their secrets. */
export async function isLockedOut(scope: Scope, member: Member): Promise<boolean> {
  for (const counter of lockOutCounters(member)) {
    if ((await countOf(scope, counter)) >= counter[0].max) return true;
  }
  return false;
}

export function unlock(scope: Scope, member: Member): Promise<void> {
  return clearAttempts(scope, ...lockOutCounters(member));
}

/** Past its limit a mailbox gets no more, and the caller is not told. */
export async function mayMailReset(context: CallContext, member: Member): Promise<boolean> {
  return (await countFailure(context, [resetMails, member.id])) <= resetMails.max;
}

/** Runs a check of one member's secret. Five wrong guesses in a row start a wait. */
export async function limitGuesses(
  context: CallContext,
  member: Member,
  secret: Secret,
  check: () => Promise<boolean>,
): Promise<boolean> {
  const counter = guessCounter(member, secret);
  await takeAttempt(context, counter);
  const isRight = await check();
  if (isRight) await clearAttempts(context, counter);
  return isRight;
}

/** For what a session alone must not be able to do. A wrong password is refused at `field`. */
export async function confirmPassword(
  context: CallContext,
  member: Member,
  field: string,
  typed: string,
): Promise<void> {
  const isRight = await limitGuesses(context, member, 'password', () =>
    isPassword(member.password_hash, typed),
  );
  if (!isRight) throw invalidFields({ [field]: 'wrong' });
}

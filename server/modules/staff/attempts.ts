import { foldAccountName, normaliseCode } from '../../../schemas/rules/fields.ts';
import type { OpenContext } from '../../api/staff/context.ts';
import type { Services } from '../../db/tables.ts';
import { hourMs, minuteMs } from '../../durations.ts';
import { stepOf } from '../sessions/totp.ts';
import {
  type Counter,
  type Limit,
  type Realm,
  addressOf,
  clearAttempts,
  returnAttempt,
  takeAttempt,
} from '../verification/limits.ts';
import { type Staff, claimStaffTotpStep } from './store.ts';

const guesses: Limit = { name: 'guess', max: 5, windowMs: hourMs, waitMs: 15 * minuteMs };
const fromOneAddress: Limit = { name: 'address', max: 50, windowMs: hourMs };

/** No merchant's id has a slash. */
const realmOf = ({ db, clock }: Services): Realm => ({ db, clock, merchant: { id: '/staff' } });

/** It counts the typed name, so a name that nobody has is locked out like any other. */
const counterOf = (name: string): Counter => [guesses, foldAccountName(name)];

export interface Guess {
  /** It was right as far as it went. Earlier wrong ones still count, or a known password would buy endless codes. */
  giveBack: () => Promise<void>;
}

/** Counts a guess at an account's password or code, and refuses it after five wrong ones. */
export async function takeGuess(context: OpenContext, name: string): Promise<Guess> {
  const counters: [Counter, Counter] = [counterOf(name), [fromOneAddress, addressOf(context)]];
  await takeAttempt(realmOf(context), ...counters);
  return {
    async giveBack() {
      for (const counter of counters) await returnAttempt(realmOf(context), counter);
    },
  };
}

export function forgiveGuesses(services: Services, name: string): Promise<void> {
  return clearAttempts(realmOf(services), counterOf(name));
}

/** Whether this is a code of the secret that the account has not used yet. It is used up by asking. */
export async function spendCode(
  services: Services,
  staff: Staff,
  secret: string,
  code: string,
): Promise<boolean> {
  const step = stepOf(services, secret, normaliseCode(code));
  return step !== undefined && claimStaffTotpStep(services.db, staff.id, step);
}

import { randomInt } from 'node:crypto';
import { type Challenge, createChallenge } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import { minuteMs } from '../../durations.ts';
import type { Scope } from '../members/store.ts';
import { expectAnswer, takeAnswer } from './answers.ts';
import { digest, rowKey } from './rows.ts';

/** The page derives a key for each counter up to the chosen one, so `maxCounter` bounds its worst case. */
export const work = { cost: 3000, minCounter: 20, maxCounter: 40 };
const lifeMs = 10 * minuteMs;

/** The server derives one key and keeps its hash. So it needs no signing key, and checks without deriving. */
export async function issueChallenge(scope: Scope): Promise<Challenge> {
  let answer = '';
  const challenge = await createChallenge({
    algorithm: 'PBKDF2/SHA-256',
    cost: work.cost,
    counter: randomInt(work.minCounter, work.maxCounter + 1),
    expiresAt: new Date(scope.clock().getTime() + lifeMs),
    async deriveKey(...input) {
      const result = await deriveKey(...input);
      answer = Buffer.from(result.derivedKey).toString('hex');
      return result;
    },
  });
  await expectAnswer(scope, rowKey('challenge', challenge.parameters.nonce), digest(answer), lifeMs);
  return challenge;
}

function textAt(value: unknown, [key, ...rest]: readonly string[]): string | undefined {
  if (key === undefined) return typeof value === 'string' ? value : undefined;
  return typeof value === 'object' && value ? textAt(Reflect.get(value, key), rest) : undefined;
}

function decode(sliderResult: string): unknown {
  try {
    return JSON.parse(Buffer.from(sliderResult, 'base64').toString());
  } catch {
    return undefined;
  }
}

/** Uses the challenge up, whether or not the result solves it. */
export async function spendChallenge(scope: Scope, sliderResult: string): Promise<boolean> {
  const payload = decode(sliderResult);
  const nonce = textAt(payload, ['challenge', 'parameters', 'nonce']);
  const derivedKey = textAt(payload, ['solution', 'derivedKey']);
  if (!nonce || !derivedKey) return false;
  return (await takeAnswer(scope, rowKey('challenge', nonce))) === digest(derivedKey);
}

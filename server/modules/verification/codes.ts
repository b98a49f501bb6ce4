import { randomInt } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { normaliseCode } from '../../../schemas/rules/fields.ts';
import type { CallContext } from '../../api/context.ts';
import { dayMs, hourMs, minuteMs } from '../../durations.ts';
import { expectAnswer, peekAnswer, takeAnswer } from './answers.ts';
import { type Counter, type Limit, addressOf, clearAttempts, refuseIfUsedUp, takeAttempt } from './limits.ts';
import { type Channel, type Outgoing, deliver, requireChannel } from './messages.ts';
import { rowKey } from './rows.ts';

export type CodePurpose = 'login' | 'reset' | 'register' | 'second-factor' | 'contact' | 'withdrawPassword';

/** What a code is good for. Sending and checking must name the same. */
export interface CodeTarget {
  purpose: CodePurpose;
  /** An E.164 number, or an email address. */
  to: string;
  /** For a known member only, as in a second factor: binds the code to them, and counts against their limit. */
  memberId?: number;
}

export interface CodeOrder extends CodeTarget {
  channel: Channel;
  /** By default, the caller's. */
  language?: string | undefined;
  /** Where the reply must not show whether there is an account. Without one, all happens but the sending. */
  conceal?: { hasAccount: boolean };
}

/** It is as long as the longest wait for another code, so a player always has one or may ask for one. */
const lifeMinutes = 10;

const tries: Limit = { name: 'code-tries', max: 5, windowMs: lifeMinutes * minuteMs, waitMs: 5 * minuteMs };
const burst: Limit = { name: 'code-burst', max: 1, windowMs: 1000 };
const perRecipient: Limit = { name: 'codes-recipient', max: 15, windowMs: dayMs };
const perAccount: Limit = { name: 'codes-account', max: 10, windowMs: hourMs };
// A mobile network puts many players behind one address.
const perAddress: Limit = { name: 'codes-address', max: 60, windowMs: hourMs };

const recipientOf = ({ to }: CodeTarget): string => to.toLowerCase();
const subjectOf = (target: CodeTarget): string =>
  `${target.purpose} ${target.memberId ?? ''} ${recipientOf(target)}`;

function waitsOf({ settings }: CallContext, target: CodeTarget): [resend: Counter, burst: Counter] {
  const resend = { name: 'code-resend', max: 1, windowMs: settings.accounts.codeMinutes * minuteMs };
  return [
    [resend, subjectOf(target)],
    [burst, recipientOf(target)],
  ];
}

/** Sends a new code, which voids the last. Gives the reply of a code call. */
export async function sendCode(context: CallContext, order: CodeOrder): Promise<{ expiredMinutes: number }> {
  const { channel, to, purpose, memberId, language, conceal } = order;
  const subject = subjectOf(order);
  const waits = waitsOf(context, order);
  const account: Counter[] = memberId === undefined ? [] : [[perAccount, memberId]];
  requireChannel(context, channel);
  await refuseIfUsedUp(context, [tries, subject]);
  await takeAttempt(
    context,
    [perRecipient, recipientOf(order)],
    [perAddress, addressOf(context)],
    ...waits,
    ...account,
  );

  const code = String(randomInt(1_000_000)).padStart(6, '0');
  // A fast hash of six digits is undone at once by whoever can read the table.
  await expectAnswer(context, rowKey('code', subject), await hash(code), lifeMinutes * minuteMs);
  await clearAttempts(context, [tries, subject]);
  if (conceal?.hasAccount !== false) {
    const topic = purpose === 'second-factor' ? 'secondFactor' : purpose;
    const message: Outgoing = { channel, to, topic, language, values: { code }, minutes: lifeMinutes };
    await deliver(context, message, conceal !== undefined).catch(async (error: unknown) => {
      // Nothing is on its way, so there is nothing to wait for.
      await clearAttempts(context, waits[0]);
      throw error;
    });
  }
  return { expiredMinutes: context.settings.accounts.codeMinutes };
}

/**
 * Gives what is wrong with a typed code, or uses it up and gives undefined. The fifth wrong one voids the code, and
 * for five minutes this and `sendCode` throw `locked-out`. Call it outside any transaction.
 */
export async function checkCode(
  context: CallContext,
  target: CodeTarget,
  typed: string,
): Promise<'required' | 'wrong' | 'expired' | undefined> {
  const code = normaliseCode(typed);
  if (!code) return 'required';
  const subject = subjectOf(target);
  const key = rowKey('code', subject);
  const expected = await peekAnswer(context, key);
  if (!expected) {
    await refuseIfUsedUp(context, [tries, subject]);
    return 'expired';
  }
  const count = await takeAttempt(context, [tries, subject]);
  if (!(await verify(expected, code))) {
    if (count === tries.max) await takeAnswer(context, key, expected);
    return 'wrong';
  }
  if (!(await takeAnswer(context, key, expected))) return 'expired';
  await clearAttempts(context, [tries, subject], ...waitsOf(context, target));
  return undefined;
}

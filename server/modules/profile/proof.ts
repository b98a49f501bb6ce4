import { sessionOf } from '../../api/authorise.ts';
import type { CallContext } from '../../api/context.ts';
import { CallFailure, invalidFields } from '../../api/failure.ts';
import { later, minuteMs } from '../../durations.ts';
import { confirmPassword } from '../sessions/attempts.ts';

const freshLoginMs = 10 * minuteMs;

/** Refuses a caller who holds only the session. Without a password, the proof is a recent login by code or provider. */
export async function requireOwner(context: CallContext, password = ''): Promise<void> {
  const { member, loggedInAt } = sessionOf(context);
  if (!member.password_hash) {
    if (loggedInAt > later(context, -freshLoginMs)) return;
    throw new CallFailure('fresh-login-required', 'Log in again, and then make this change.');
  }
  if (!password.trim()) throw invalidFields({ password: 'required' });
  await confirmPassword(context, member, 'password', password);
}

import { CallFailure } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { hashPassword } from '../members/passwords.ts';
import { updateMember } from '../members/store.ts';
import { isLockedOut, unlock } from '../sessions/attempts.ts';
import { logOutEverywhere } from '../sessions/store.ts';
import { newOneTimePassword } from '../staff/passwords.ts';
import { actOnPlayer } from './act-on.ts';

export const playerAccessHandlers: StaffHandlers<
  | 'suspendPlayer'
  | 'liftSuspension'
  | 'unlockPlayer'
  | 'endPlayerSessions'
  | 'resetPlayerPassword'
  | 'resetPlayerSecondFactor'
> = {
  suspendPlayer: (request, context) =>
    actOnPlayer(context, request, async ({ db, clock }, member) => {
      if (member.suspended_at) throw new CallFailure('already-decided', 'This player is suspended already.');
      await updateMember(db, member.id, { suspended_at: clock(), suspension_reason: request.reason.trim() });
      await logOutEverywhere(db, member.id);
      return { reply: true, before: { suspended: false }, after: { suspended: true } };
    }),

  liftSuspension: (request, context) =>
    actOnPlayer(context, request, async ({ db }, member) => {
      if (!member.suspended_at) throw new CallFailure('already-decided', 'This player is not suspended.');
      await updateMember(db, member.id, { suspended_at: null, suspension_reason: null });
      return { reply: true, before: { suspended: true }, after: { suspended: false } };
    }),

  unlockPlayer: (request, context) =>
    actOnPlayer(context, request, async (transaction, member) => {
      const lockedOut = await isLockedOut(transaction, member);
      await unlock(transaction, member);
      return { reply: true, before: { lockedOut }, after: { lockedOut: false } };
    }),

  endPlayerSessions: (request, context) =>
    actOnPlayer(context, request, async ({ db }, member) => {
      return {
        reply: true,
        before: { sessions: await logOutEverywhere(db, member.id) },
        after: { sessions: 0 },
      };
    }),

  async resetPlayerPassword(request, context) {
    const password = newOneTimePassword();
    const hash = await hashPassword(password);
    return actOnPlayer(context, request, async (transaction, member) => {
      const { db, clock } = transaction;
      if (member.closed_at) throw new CallFailure('invalid-request', 'This account is closed.');
      await updateMember(db, member.id, {
        password_hash: hash,
        one_time_hash: hash,
        password_set_at: clock(),
      });
      await logOutEverywhere(db, member.id);
      await unlock(transaction, member);
      const mustChangePassword =
        Boolean(member.one_time_hash) && member.one_time_hash === member.password_hash;
      return { reply: { password }, before: { mustChangePassword }, after: { mustChangePassword: true } };
    });
  },

  resetPlayerSecondFactor: (request, context) =>
    actOnPlayer(context, request, async ({ db }, member) => {
      await updateMember(db, member.id, { totp_secret: null, totp_pending_secret: null });
      await logOutEverywhere(db, member.id);
      return {
        reply: true,
        before: { authenticator: Boolean(member.totp_secret) },
        after: { authenticator: false },
      };
    }),
};

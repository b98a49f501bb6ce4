import type { CallRequest } from '../../../schemas/api/calls.ts';
import type { ContactKind } from '../../../schemas/api/profile.ts';
import { checkField, normaliseField } from '../../../schemas/rules/fields.ts';
import { splitE164 } from '../../../schemas/rules/phones.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { invalidFields } from '../../api/failure.ts';
import { codeOf } from '../../problem.ts';
import { notify } from '../inbox/notify.ts';
import { maskEmail, maskMobile } from '../members/mask.ts';
import { ruleOf } from '../members/rules.ts';
import { updateMember } from '../members/store.ts';
import { requireMobile } from '../sessions/phone-proof.ts';
import { voidTickets } from '../sessions/tickets.ts';
import { checkCode, sendCode } from '../verification/codes.ts';
import type { Channel } from '../verification/messages.ts';
import { requireOwner } from './proof.ts';

export const channels: Record<ContactKind, Channel> = { mobileNum: 'sms', email: 'mail' };

const uniqueViolation = '23505';

/** The number in E.164 or the address, held to the brand's rule for that field. */
function readContact(context: CallContext, request: CallRequest<'sendContactCode'>): string {
  const { kind, countryDialingCode } = request;
  const typed = normaliseField(kind, request[kind] ?? '');
  const contact = kind === 'email' ? typed : requireMobile(context, kind, typed, countryDialingCode);
  const checked = kind === 'email' ? contact : (splitE164(contact)?.national ?? '');
  const problem = checkField(kind, checked, ruleOf(context, kind), { required: true });
  if (problem) throw invalidFields({ [kind]: problem });
  return contact;
}

function refuseTaken(error: unknown): never {
  throw codeOf(error) === uniqueViolation ? invalidFields({ mobileNum: 'taken' }) : error;
}

export const contactHandlers: Handlers<'sendContactCode' | 'confirmContact'> = {
  // A number that is taken gets its code too. Only whoever holds the phone then learns of the account.
  async sendContactCode(request, context) {
    const to = readContact(context, request);
    await requireOwner(context, request.password);
    const memberId = sessionOf(context).member.id;
    return sendCode(context, { channel: channels[request.kind], to, purpose: 'contact', memberId });
  },

  async confirmContact(request, context) {
    const memberId = sessionOf(context).member.id;
    const to = readContact(context, request);
    const problem = await checkCode(context, { to, purpose: 'contact', memberId }, request.verificationCode);
    if (problem) throw invalidFields({ verificationCode: problem });

    await context.db.transaction().execute(async (db) => {
      const now = context.clock();
      if (request.kind === 'email') {
        await updateMember(db, memberId, { email: to, email_verified_at: now });
        // A link that went to the old address must no longer open the account.
        await voidTickets(db, memberId, 'reset');
        await notify({ ...context, db }, memberId, { kind: 'email-changed', name: maskEmail(to) });
      } else {
        await updateMember(db, memberId, { mobile: to, mobile_verified_at: now }).catch(refuseTaken);
        await notify({ ...context, db }, memberId, { kind: 'mobile-changed', name: maskMobile(to) });
      }
    });
    return true;
  },
};

import type { memberCalls } from '../../../schemas/api/member.ts';
import { currencySymbol } from '../../../schemas/rules/currencies.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { Handlers } from '../../api/context.ts';
import { invalidFields } from '../../api/failure.ts';
import { findAvailable } from '../activities/available.ts';
import { isBlocked } from '../bets/blocks.ts';
import { countUnread } from '../inbox/store.ts';
import { languageFor } from '../merchants/directory.ts';
import { findInvitation } from '../team/links.ts';
import { describeVipInfo } from '../vip/standing.ts';
import { describeBalance } from '../wallet/balance.ts';
import { changePasswordHandlers } from './change-password.ts';
import { register } from './register.ts';
import { resetHandlers } from './reset-password.ts';
import { registrationRules } from './rules.ts';
import { updateMember } from './store.ts';
import { hasWithdrawPassword } from './withdraw-password.ts';

export const memberHandlers: Handlers<keyof typeof memberCalls> = {
  ...changePasswordHandlers,
  ...resetHandlers,
  registerSettings: (_request, context) => registrationRules(context),
  register: (request, context) => register(context, 'username', request),
  registerMobile: (request, context) => register(context, 'mobile', request),

  async checkAffiliate({ code }, context) {
    if (await findInvitation(context, code)) return true;
    throw invalidFields({ affiliateCode: 'unknown' });
  },

  async memberInfo(_request, context) {
    const { member, role } = sessionOf(context);
    const unread = role === 'trial' ? undefined : await countUnread(context, member.id);
    const playBlocked = await isBlocked(context, member.id);
    const available = role === 'trial' || playBlocked ? undefined : await findAvailable(context, member.id);
    return {
      id: member.id,
      account: member.account,
      nickname: member.nickname,
      type: member.type,
      currencySymbol: currencySymbol(context.merchant.currency),
      balance: role === 'trial' ? undefined : (await describeBalance(context, member.id)).balance,
      playBlocked,
      availablePromotionCount: available?.count ?? 0,
      contactOffer: available?.contactOffer,
      mobileNum: member.mobile ?? undefined,
      email: member.email ?? undefined,
      mobileVerified: member.mobile_verified_at !== null,
      emailVerified: member.email_verified_at !== null,
      registeredAt: member.created_at.toISOString(),
      unreadMessageCount: unread && unread.platform + unread.internal,
      ...(role !== 'trial' && (await describeVipInfo(context, member.id))),
      hasPassword: member.password_hash !== null,
      hasWithdrawPassword: hasWithdrawPassword(member),
      hasAuthenticator: member.totp_secret !== null,
      invitationCode: role === 'agent' ? (member.invitation_code ?? undefined) : undefined,
    };
  },

  async setLanguage({ language }, context) {
    const { member } = sessionOf(context);
    await updateMember(context.db, member.id, { language: languageFor(context.merchant, language) });
    return true;
  },
};

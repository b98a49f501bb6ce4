import Type, { type Static } from 'typebox';
import type { CallDeclaration } from './declare.ts';
import {
  botCheck,
  countryDialingCode,
  done,
  field,
  firebaseIdToken,
  memberDetails,
  money,
  optionalText,
  password,
  registerRules,
  secret,
  verificationCode,
} from './fields.ts';
import { LoginReply } from './session.ts';
import { vipInfo } from './vip.ts';

const Registration = Type.Object({
  username: field,
  password: field,
  confirmPassword: field,
  verifyPwd: optionalText('Another name for confirmPassword.', 255),
  ...memberDetails,
  firebaseChannel: Type.Optional(Type.Enum(['phone'])),
  firebaseIdToken: Type.Optional(firebaseIdToken),
  termsVersion: Type.Optional(
    Type.Integer({ description: 'The version of the terms that the player accepted. Required.' }),
  ),
  login: Type.Optional(Type.Boolean()),
  registerMethod: Type.Optional(Type.Enum(['WEB'])),
  domain: field,
  registerUrl: optionalText('The page, without its query.', 2000),
  ...botCheck,
});

const MemberInfo = Type.Object({
  id: Type.Union([Type.Integer(), Type.String()]),
  account: Type.String(),
  nickname: Type.String(),
  type: Type.Integer(),
  currencySymbol: Type.Optional(Type.String()),
  balance: Type.Optional(money('As the balance call gives it. A trial account has none.')),
  mobileNum: Type.Optional(Type.String({ description: 'The player’s own, in international form.' })),
  email: Type.Optional(Type.String()),
  mobileVerified: Type.Optional(Type.Boolean()),
  emailVerified: Type.Optional(Type.Boolean()),
  registeredAt: Type.Optional(Type.String()),
  unreadMessageCount: Type.Optional(Type.Integer({ description: 'A trial account has none.' })),
  ...vipInfo,
  availablePromotionCount: Type.Optional(
    Type.Integer({ description: 'Running activities whose reward the player can still get.' }),
  ),
  contactOffer: Type.Optional(
    Type.Integer({ description: 'The activity that would reward their WhatsApp or Zalo number.' }),
  ),
  hasPassword: Type.Optional(Type.Boolean()),
  hasWithdrawPassword: Type.Optional(Type.Boolean()),
  hasAuthenticator: Type.Optional(Type.Boolean()),
  invitationCode: Type.Optional(Type.String({ description: 'An agent’s own.' })),
  playBlocked: Type.Optional(Type.Boolean({ description: 'Self-excluded, or taking a time-out.' })),
});
export type MemberInfo = Static<typeof MemberInfo>;

const open = { method: 'POST', modId: 'ACCOUNTS', access: 'anyone' } as const;
const register = {
  ...open,
  method: 'PUT',
  encrypted: true,
  request: Registration,
  reply: LoginReply,
} as const;

export const memberCalls = {
  registerSettings: {
    ...open,
    summary: 'The rule of each registration field',
    method: 'GET',
    path: '/wps/system/setting/register',
    request: Type.Object({}),
    reply: registerRules,
  },
  checkAffiliate: {
    ...open,
    summary: 'Succeeds if an invitation code is good',
    method: 'GET',
    path: '/wps/agent/affiliate',
    request: Type.Object({ code: Type.String({ maxLength: 255 }), domain: field }),
    reply: done,
  },
  register: {
    ...register,
    summary: 'Registers by username, and logs in',
    path: '/wps/member/register',
    modId: 'USERNAMEREG3',
  },
  registerMobile: {
    ...register,
    summary: 'Registers by mobile number, and logs in',
    path: '/wps/member/register/mobile',
    modId: 'MOBILENUMREG3',
  },
  memberInfo: {
    summary: 'Who is logged in',
    method: 'GET',
    path: '/wps/member/info',
    modId: 'ACCOUNTS',
    access: 'session',
    request: Type.Object({}),
    reply: MemberInfo,
  },
  setLanguage: {
    summary: 'Records the language for the player’s SMS and mail',
    method: 'PUT',
    path: '/wps/member/language',
    modId: 'ACCOUNTS',
    access: 'session',
    request: Type.Object({ language: Type.String({ maxLength: 35 }) }),
    reply: done,
  },
  changePassword: {
    summary: 'Changes the password, ends the other sessions, and gives a fresh token',
    method: 'POST',
    path: '/wps/member/password',
    modId: 'SYSTEM',
    access: 'member',
    encrypted: true,
    whileRestricted: true,
    request: Type.Object({
      oldPassword: optionalText('Not needed in the forced change straight after login.', 255),
      newPassword: password,
      confirmNewPassword: password,
    }),
    reply: LoginReply,
  },
  requestResetMail: {
    ...open,
    summary: 'Mails a reset link. The answer is the same whether or not the account exists',
    path: '/wps/member/password/email',
    form: true,
    request: Type.Object({
      username: Type.String({ maxLength: 255 }),
      email: Type.String({ maxLength: 255 }),
    }),
    reply: done,
  },
  resetByLink: {
    ...open,
    summary: 'Sets a password with the token of a mailed link, which works once and for 30 minutes',
    path: '/wps/member/password/reset',
    encrypted: true,
    request: Type.Object({ resetToken: secret, newPassword: password }),
    reply: Type.Object({ account: Type.String() }),
  },
  resetByPhone: {
    ...open,
    summary:
      'Sets a password with an SMS code, and logs in. It needs CHNGPASSVERIF3, except for a first password',
    path: '/wps/member/password/verification',
    encrypted: true,
    request: Type.Object({
      mobileNum: Type.String({ maxLength: 255 }),
      countryDialingCode,
      verificationCode,
      newPassword: password,
    }),
    reply: LoginReply,
  },
} as const satisfies Record<string, CallDeclaration>;

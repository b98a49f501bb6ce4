import Type, { type Static } from 'typebox';
import { socialProviders } from '../accounts.ts';
import type { CallDeclaration } from './declare.ts';
import { botCheck, countryDialingCode, optionalText } from './fields.ts';

const Country = Type.Object({
  countryCode: Type.String({ description: 'ISO 3166-1 alpha-2.' }),
  countryDialingCode: Type.String(),
  minDigits: Type.Optional(Type.Integer({ description: 'The merchant’s own bounds on a national number.' })),
  maxDigits: Type.Optional(Type.Integer()),
});
export type Country = Static<typeof Country>;

export const CodeSent = Type.Object({
  expiredMinutes: Type.Optional(Type.Number({ description: 'The wait before another can be sent.' })),
});
const mobileNumber = Type.String({ maxLength: 255 });
const open = { modId: 'ACCOUNTS', access: 'anyone' } as const;

export const verificationCalls = {
  countries: {
    ...open,
    summary: 'The countries whose numbers the brand takes, its default first',
    method: 'GET',
    path: '/wps/system/countries',
    request: Type.Object({}),
    reply: Type.Array(Country),
  },
  captcha: {
    ...open,
    summary: 'A captcha picture as base64 PNG, good for one answer',
    method: 'GET',
    path: '/wps/captcha',
    request: Type.Object({
      captchaKey: optionalText('Random, made by the page and sent again with the answer.'),
    }),
    reply: Type.String(),
  },
  challenge: {
    ...open,
    summary:
      'A one-use ALTCHA proof-of-work challenge. `sliderResult` is the base64 of JSON `{ challenge, solution }`',
    method: 'GET',
    path: '/wps/verification/challenge',
    request: Type.Object({}),
    reply: Type.Object({ challenge: Type.String({ description: 'The challenge, as JSON.' }) }),
  },
  sendLoginCode: {
    ...open,
    summary:
      'Sends a code to log in or to set a password. The answer is the same whether or not the number has an account',
    method: 'POST',
    path: '/wps/verification/sms/noLogin',
    request: Type.Object({
      mobileNum: mobileNumber,
      countryDialingCode,
      purpose: Type.Optional(Type.Enum(['login', 'reset'])),
      ...botCheck,
    }),
    reply: CodeSent,
  },
  sendRegistrationCode: {
    ...open,
    summary: 'Sends a code to confirm a number at registration',
    method: 'POST',
    path: '/wps/verification/sms/register',
    modId: 'REGMOBVERF3',
    request: Type.Object({ mobileNo: mobileNumber, countryDialingCode, ...botCheck }),
    reply: CodeSent,
  },
  demoOutbox: {
    ...open,
    summary:
      'Demo mode only: the SMS and mail that were kept instead of being sent, ' +
      'and the captchas’ answers, the latest first',
    method: 'GET',
    path: '/wps/demo/outbox',
    request: Type.Object({}),
    reply: Type.Array(
      Type.Object({
        id: Type.String(),
        channel: Type.Enum(['sms', 'mail', 'captcha'], {
          description: 'For `captcha`, `to` is the picture’s key and `text` its answer.',
        }),
        to: Type.String(),
        subject: Type.Optional(Type.String()),
        text: Type.String(),
        sentAt: Type.String(),
      }),
    ),
  },
  demoSocialToken: {
    ...open,
    summary: 'Demo mode only: stands in for a social provider, and gives an ID token for any name',
    method: 'POST',
    path: '/wps/demo/social',
    modId: 'SOCIALLOGIN',
    request: Type.Object({
      provider: Type.Enum(socialProviders),
      name: Type.String({ minLength: 1, maxLength: 60 }),
    }),
    reply: Type.Object({ idToken: Type.String() }),
  },
} as const satisfies Record<string, CallDeclaration>;

import Type, { type TNumber, type TOptional, type TString, type TUnion } from 'typebox';
import type { RegistrationRules } from '../accounts.ts';

/** A short text in a request. */
export function optionalText(description: string, maxLength = 100): TOptional<TString> {
  return Type.Optional(Type.String({ description, maxLength }));
}

export const language = optionalText(
  'The language of names and texts, such as EN or BN. Unknown gives the default.',
  35,
);
export const merchantCode = optionalText('The brand, when the Merchant header is missing.');
export const platform = Type.Optional(Type.Enum(['html5-desktop', 'flash']));

/** The id of a row, within what the database's integers hold. */
export const rowId = Type.Integer({ minimum: 1, maximum: 2_147_483_647 });
export const password = Type.String({ maxLength: 255 });
export const verificationCode = Type.String({ maxLength: 255 });
export const secret = Type.String({ maxLength: 255, description: 'Opaque, and for one use.' });
export const countryDialingCode = optionalText(
  'Digits, such as 880. Without it, the brand’s first country.',
  8,
);
export const firebaseIdToken = Type.String({ maxLength: 8192 });

/**
 * Proof that a person is asking: the slider's result, or the captcha's answer where that is demanded or the
 * slider cannot run.
 */
export const botCheck = {
  sliderResult: optionalText('The solved challenge.', 4096),
  captcha: optionalText('What the picture shows.'),
  captchaKey: optionalText('The key that the picture was asked for under.'),
};

/** A field of the registration form. Its own rule is the merchant's, so here it is only bounded. */
export const field = Type.Optional(Type.String({ maxLength: 255 }));

/** What a new member may be asked, beside a name and a password. */
export const memberDetails = {
  mobileNum: field,
  paymentPassword: field,
  email: field,
  nickname: field,
  payeeName: field,
  fullname: field,
  birthday: field,
  idNumber: field,
  nationality: field,
  address: field,
  qqNum: field,
  line: field,
  whatsapp: field,
  facebook: field,
  telegram: field,
  zalo: field,
  wechat: field,
  skype: field,
  recommenderId: optionalText('A friend’s account name.', 255),
  affiliateCode: optionalText('The invitation code, which places the member in the agent tree.', 255),
  referralCode: optionalText('The referring friend’s code.', 255),
  verificationCode: Type.Optional(verificationCode),
  countryDialingCode,
};

/** An amount in a request. */
export function amount(description: string): TString {
  return Type.String({ description, pattern: '^\\d{1,13}(\\.\\d{1,5})?$' });
}

/** An amount in a reply: a decimal string in the merchant's currency, which another platform may send as a number. */
export function money(description: string): TUnion<[TString, TNumber]> {
  return Type.Union([Type.String(), Type.Number()], { description });
}

export const done = Type.Boolean();

export const registerRules = Type.Unsafe<RegistrationRules>(
  Type.Record(
    Type.String(),
    Type.Object({
      enabled: Type.Boolean(),
      required: Type.Boolean(),
      acceptedPattern: Type.String(),
      patternId: Type.Integer(),
      minLength: Type.Integer(),
      maxLength: Type.Integer(),
    }),
    { description: 'The rule of each registration field.' },
  ),
);

import { normaliseCode } from '../../../schemas/rules/fields.ts';
import type { CallContext } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { minuteMs } from '../../durations.ts';
import { expectAnswer, takeAnswer } from './answers.ts';
import { drawCaptcha, newCaptchaAnswer } from './captcha-picture.ts';
import { spendChallenge } from './challenge.ts';
import { addressOf } from './limits.ts';
import { keepInOutbox } from './outbox.ts';
import { digest, rowKey } from './rows.ts';

export interface BotCheck {
  sliderResult?: string | undefined;
  captcha?: string | undefined;
  captchaKey?: string | undefined;
}

const captchaLifeMs = 10 * minuteMs;

/** A client that makes no key of its own is known by its address. */
function keyOf(context: CallContext, captchaKey: string | undefined): string {
  return captchaKey ? rowKey('captcha', captchaKey) : rowKey('captcha-address', addressOf(context));
}

/** A PNG. It voids the last picture under the same key. */
export async function issueCaptcha(context: CallContext, captchaKey: string | undefined): Promise<Buffer> {
  const answer = newCaptchaAnswer();
  const picture = await drawCaptcha(answer);
  await expectAnswer(context, keyOf(context, captchaKey), digest(answer), captchaLifeMs);
  if (context.merchant.mode === 'demo') {
    await keepInOutbox(context, { channel: 'captcha', to: captchaKey ?? '', text: answer });
  }
  return picture;
}

const captchaMessages = {
  required: 'Please enter the captcha.',
  wrong: 'The captcha is not correct.',
  expired: 'The captcha has expired.',
};

function captchaFailure(problem: keyof typeof captchaMessages): CallFailure {
  const details = { captcha: true, fields: { captcha: problem } };
  return new CallFailure('invalid-fields', captchaMessages[problem], details);
}

/**
 * Uses up the slider's result, or the captcha's answer where that is demanded or stands alone. A picture takes one
 * answer, right or wrong, so each refusal of one tells the page to fetch another.
 */
export async function requireHuman(
  context: CallContext,
  { sliderResult, captcha = '', captchaKey }: BotCheck,
  demands: { captcha: boolean } = { captcha: false },
): Promise<void> {
  const answer = normaliseCode(captcha);
  if (!demands.captcha && (sliderResult || !answer)) {
    if (sliderResult && (await spendChallenge(context, sliderResult))) return;
    throw new CallFailure('verification-required', 'Please complete verification first.');
  }
  if (!answer) throw captchaFailure('required');
  const expected = await takeAnswer(context, keyOf(context, captchaKey));
  if (expected !== digest(answer)) throw captchaFailure(expected ? 'wrong' : 'expired');
}

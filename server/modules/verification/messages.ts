import { describeLanguage } from '../../../schemas/languages.ts';
import type { CallContext } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { minuteMs } from '../../durations.ts';
import { languageFor } from '../merchants/directory.ts';
import type { CodePurpose } from './codes.ts';
import { keepInOutbox } from './outbox.ts';

export type Channel = 'sms' | 'mail';

export interface Outgoing {
  channel: Channel;
  /** An E.164 number, or an email address. */
  to: string;
  /** The group of texts in the `outgoing` namespace. */
  topic: Exclude<CodePurpose, 'second-factor'> | 'secondFactor' | 'resetLink';
  /** By default, the caller's. */
  language?: string | undefined;
  values: Record<string, string>;
  /** How long what it carries stays good. */
  minutes: number;
}

function notDelivered(): CallFailure {
  return new CallFailure('delivery-failed', 'The message could not be sent. Try again later.');
}

function canSend({ merchant, providers }: CallContext, channel: Channel): boolean {
  return merchant.mode === 'demo' || providers.of(merchant.id)[channel] !== undefined;
}

/** Refuses at once, and alike for every recipient, where the brand has no way to send. */
export function requireChannel(context: CallContext, channel: Channel): void {
  if (!canSend(context, channel)) throw notDelivered();
}

type TextKey = `${Outgoing['topic']}.${Channel | 'subject'}`;

function wordsFor(
  { merchant, providers, language: asked }: CallContext,
  message: Outgoing,
): (key: TextKey) => string {
  const language = languageFor(merchant, message.language ?? asked);
  const minutes = new Intl.NumberFormat(describeLanguage(language).locale).format(message.minutes);
  const values = new Map(Object.entries({ ...message.values, brand: merchant.name, minutes }));
  return (key) => {
    const [topic = '', part = ''] = key.split('.');
    const texts = providers.of(merchant.id).wording[language]?.[topic];
    const template = typeof texts === 'object' ? texts[part] : undefined;
    if (typeof template !== 'string') throw new Error(`There is no text outgoing.${key}`);
    return template.replace(/\{\{\s*(\w+)\s*\}\}/g, (whole, name: string) => values.get(name) ?? whole);
  };
}

/**
 * Throws `delivery-failed` if the provider refuses. With `quietly`, the provider is called after the reply, so
 * that neither its delay nor its failure shows whether there was anybody to write to.
 */
export async function deliver(context: CallContext, message: Outgoing, quietly = false): Promise<void> {
  const { merchant, providers } = context;
  const { channel, to, topic, minutes } = message;
  requireChannel(context, channel);
  const { sms, mail } = providers.of(merchant.id);
  const say = wordsFor(context, message);
  const text = say(`${topic}.${channel}`);
  const subject = channel === 'mail' ? say(`${topic}.subject`) : undefined;
  const send =
    subject === undefined
      ? sms && (() => sms.send({ to, text, validForSeconds: (minutes * minuteMs) / 1000 }))
      : mail && (() => mail.send({ to, subject, text }));
  if (!send) return keepInOutbox(context, { channel, to, subject, text });

  const job = { merchantId: merchant.id, channel, send, secrets: Object.values(message.values) };
  if (quietly) context.afterwards.run(() => providers.send(job).then(() => undefined));
  else if (!(await providers.send(job))) throw notDelivered();
}

export interface ResetMail {
  to: string;
  account: string;
  /** The whole address of the reset page, with its token. */
  link: string;
  minutes: number;
}

/** Never waits for the mail server, and only logs a failure: the reply must be the same for any account. */
export async function sendResetMail(context: CallContext, mail: ResetMail): Promise<void> {
  const { to, account, link, minutes } = mail;
  // The operator was told of the missing adapter at the start.
  if (!canSend(context, 'mail')) return;
  const values = { account, link };
  await deliver(context, { channel: 'mail', to, topic: 'resetLink', values, minutes }, true);
}

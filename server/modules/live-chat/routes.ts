import type { ChatMessage, liveChatCalls } from '../../../schemas/api/live-chat.ts';
import { builtInChat, chatPath } from '../../../schemas/support.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { sendKeyOf } from '../../api/send-key.ts';
import { hourMs, minuteMs } from '../../durations.ts';
import { isAllowed } from '../../origins.ts';
import { markNoticesRead } from '../inbox/store.ts';
import { hashToken } from '../sessions/tokens.ts';
import { type Counter, type Limit, addressOf, takeAttempt } from '../verification/limits.ts';
import { type Writer, describeMessage, findChat, messagesOf, writeAsPlayer } from './store.ts';

const perMinute: Limit = { name: 'chat-minute', max: 15, windowMs: minuteMs };
const perHour: Limit = { name: 'chat-hour', max: 200, windowMs: hourMs };
// A visitor can make keys at will, so these count by address.
const visitorsWriting: Limit = { name: 'chat-address', max: 300, windowMs: hourMs };
const visitorsStarting: Limit = { name: 'chat-start', max: 10, windowMs: hourMs };

interface Model {
  id: number;
  title: string;
  url: string;
}

function modelsOf({ merchant, settings, say }: CallContext): Model[] {
  const providers = settings.support
    .filter(({ type }) => type === 'LIVECHAT')
    .map(({ title, url }, index) => ({ id: index + 1, title: say(title), url }));
  return providers.length > 0 ? providers : [{ id: builtInChat, title: merchant.name, url: chatPath }];
}

async function read(context: CallContext, writer: Writer, after: number | undefined): Promise<ChatMessage[]> {
  const chat = await findChat(context, writer);
  return chat ? (await messagesOf(context.db, chat.id, after)).map(describeMessage) : [];
}

async function write(
  context: CallContext,
  writer: Writer,
  text: string,
  ...limits: Counter[]
): Promise<boolean> {
  if (modelsOf(context)[0]?.id !== builtInChat)
    throw new CallFailure('not-found', 'This brand’s live chat is with a provider. Reload the site.');
  const subject = 'member_id' in writer ? writer.member_id : writer.key_hash;
  await takeAttempt(context, [perMinute, subject], [perHour, subject], ...limits);
  const message = { text: text.trim(), language: context.language, send_key: sendKeyOf(context) };
  await context.db.transaction().execute((db) => writeAsPlayer({ ...context, db }, writer, message));
  return true;
}

export const liveChatHandlers: Handlers<keyof typeof liveChatCalls> = {
  chatModels: (_request, context) => modelsOf(context).map(({ id, title }) => ({ id, title })),

  launchChat({ id }, context) {
    const model = modelsOf(context).find((candidate) => candidate.id === id);
    if (!model) throw new CallFailure('not-found', `There is no live chat ${id}.`);
    const mayFrame = id !== builtInChat && isAllowed(context.merchant, 'frames', model.url);
    return { chatUrl: model.url, mayFrame };
  },

  async chatMessages({ after }, context) {
    const member_id = sessionOf(context).member.id;
    const messages = await read(context, { member_id }, after);
    if (messages.some(({ isFromStaff }) => isFromStaff))
      await markNoticesRead(context, member_id, 'chat-answered');
    return messages;
  },
  sendChatMessage: ({ text }, context) => write(context, { member_id: sessionOf(context).member.id }, text),

  visitorChatMessages: ({ chatKey, after }, context) =>
    read(context, { key_hash: hashToken(chatKey) }, after),

  async sendVisitorChatMessage({ chatKey, text }, context) {
    const writer = { key_hash: hashToken(chatKey) };
    const limits = (await findChat(context, writer))
      ? [visitorsWriting]
      : [visitorsWriting, visitorsStarting];
    return write(context, writer, text, ...limits.map((limit): Counter => [limit, addressOf(context)]));
  },
};

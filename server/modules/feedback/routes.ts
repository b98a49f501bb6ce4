import type { feedbackCalls } from '../../../schemas/api/feedback.ts';
import { checkContent } from '../../../schemas/rules/support.ts';
import {
  type RequestKind,
  type RequestType,
  maxRequestLength,
  questionWords,
} from '../../../schemas/support.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { sendKeyOf } from '../../api/send-key.ts';
import { readPage } from '../../db/lists.ts';
import { hourMs } from '../../durations.ts';
import { type Limit, takeAttempt } from '../verification/limits.ts';
import { describeReply, describeRequest, repliesTo, storeRequest } from './store.ts';

const sending: Limit = { name: 'support-request', max: 10, windowMs: hourMs };

const lengthRules: Record<RequestKind, string> = {
  question: `Content length must be between ${questionWords.min} and ${questionWords.max} words.`,
  feedback: `Content length must be at most ${maxRequestLength} characters.`,
};

async function receive(
  context: CallContext,
  kind: RequestKind,
  type: RequestType,
  typed: string,
): Promise<boolean> {
  const content = typed.trim();
  const problem = checkContent(kind, content);
  if (problem) {
    const message = problem === 'required' ? 'Please enter content.' : lengthRules[kind];
    throw new CallFailure('invalid-fields', message, { fields: { content: problem } });
  }
  const { id } = sessionOf(context).member;
  await takeAttempt(context, [sending, id]);
  const { language } = context;
  await storeRequest(context, { member_id: id, kind, type, content, language, send_key: sendKeyOf(context) });
  return true;
}

export const feedbackHandlers: Handlers<keyof typeof feedbackCalls> = {
  sendFeedback: ({ type = 'other', content }, context) => receive(context, 'feedback', type, content),
  askQuestion: ({ type, content }, context) => receive(context, 'question', type, content),

  async supportRequests({ kind = 'question', ...page }, context) {
    const own = context.db
      .selectFrom('support_requests')
      .selectAll()
      .where('member_id', '=', sessionOf(context).member.id)
      .where('kind', '=', kind)
      .orderBy('changed_at', 'desc')
      .orderBy('id', 'desc');
    const { rows, hasMore } = await readPage(own, page, describeRequest);
    const repliesOf = await repliesTo(context.db, rows);
    return { rows: rows.map((row) => ({ ...row, replies: repliesOf(row).map(describeReply) })), hasMore };
  },
};

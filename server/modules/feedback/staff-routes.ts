import type { SupportStatus } from '../../../schemas/support.ts';
import { CallFailure } from '../../api/failure.ts';
import { sendKeyOf } from '../../api/send-key.ts';
import type { BrandContext, StaffHandlers } from '../../api/staff/context.ts';
import { type Audited, audited } from '../audit/audited.ts';
import { countWaiting, listRequests, noSuchRequest, readRequest } from './queue.ts';
import { type RequestRow, addReply, repliesTo } from './store.ts';

/** The log leaves a reply's text out, since staff may have put a one-time password in it. */
function actOnRequest(
  context: BrandContext,
  id: number,
  work: (transaction: BrandContext, request: RequestRow) => Promise<SupportStatus>,
): Promise<Audited<boolean>> {
  return audited(context, async (transaction) => {
    const request = await transaction.db
      .selectFrom('support_requests')
      .selectAll()
      .where('merchant_id', '=', context.merchant.id)
      .where('id', '=', id)
      .forNoKeyUpdate()
      .executeTakeFirst();
    if (!request) throw noSuchRequest(id);
    return {
      subject: `${request.kind === 'question' ? 'Question' : 'Feedback'} ${id}`,
      memberId: request.member_id,
      before: { status: request.status },
      after: { status: await work(transaction, request) },
      reply: true,
    };
  });
}

export const feedbackStaffHandlers: StaffHandlers<
  | 'supportQueue'
  | 'questionsWaiting'
  | 'feedbackWaiting'
  | 'supportRequest'
  | 'replyToRequest'
  | 'closeRequest'
> = {
  supportQueue: listRequests,
  questionsWaiting: (_request, context) => countWaiting(context, 'question'),
  feedbackWaiting: (_request, context) => countWaiting(context, 'feedback'),
  supportRequest: ({ id }, context) => readRequest(context, id),

  replyToRequest: ({ id, seenReplies, text }, context) =>
    actOnRequest(context, id, async (transaction, request) => {
      const replies = (await repliesTo(transaction.db, [request]))(request);
      const send_key = sendKeyOf(context);
      if (send_key && replies.some((reply) => reply.send_key === send_key)) return request.status;
      if (replies.length !== seenReplies)
        throw new CallFailure('already-decided', 'A colleague has just replied. Read their reply first.');
      await addReply(transaction, request, { staff_name: context.staff.name, text: text.trim(), send_key });
      return 'answered';
    }),

  closeRequest: ({ id }, context) =>
    actOnRequest(context, id, async ({ db }, { status }) => {
      if (status !== 'waiting')
        throw new CallFailure('already-decided', 'A colleague has dealt with this already.');
      await db.updateTable('support_requests').set({ status: 'closed' }).where('id', '=', id).execute();
      return 'closed';
    }),
};

import { sql } from 'kysely';
import { foldAccountName } from '../../../schemas/rules/fields.ts';
import type { affiliateStaffCalls } from '../../../schemas/staff/affiliates.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { duringMerchantDays, readPage } from '../../db/lists.ts';
import { decide } from './decide.ts';
import { describeApplication } from './store.ts';
import { listTopAgents } from './top-agents.ts';

export const affiliateStaffHandlers: StaffHandlers<keyof typeof affiliateStaffCalls> = {
  affiliateQueue({ status, search, from, to, ...page }, { db, merchants }) {
    let found = db
      .selectFrom('affiliate_applications as sent')
      .innerJoin('members', 'members.id', 'sent.member_id')
      .leftJoin('members as upline', 'upline.id', 'members.upline_id')
      .selectAll('sent')
      .select(['members.account', 'members.created_at', 'upline.account as upline'])
      .where(duringMerchantDays({ merchant: 'sent.merchant_id', time: 'sent_at' }, { from, to }, merchants));
    if (status) found = found.where('sent.status', '=', status);
    if (search) found = found.where('members.account', '=', foldAccountName(search));
    const order = status === 'waiting' ? 'asc' : 'desc';
    return readPage(found.orderBy('sent_at', order).orderBy('sent.id', order), page, (row) => ({
      ...describeApplication(row),
      brand: row.merchant_id,
      memberId: row.member_id,
      account: row.account,
      registeredAt: row.created_at.toISOString(),
      ...(row.upline && { upline: row.upline }),
      ...(row.decided_by && { decidedBy: row.decided_by }),
    }));
  },

  async affiliatesWaiting(_request, { db, merchants }) {
    const { waiting } = await db
      .selectFrom('affiliate_applications')
      .select(({ fn }) => fn.countAll().as('waiting'))
      .where(sql<boolean>`merchant_id = any(${merchants.map(({ id }) => id)}::text[])`)
      .where('status', '=', 'waiting')
      .executeTakeFirstOrThrow();
    return Number(waiting);
  },

  approveAffiliate: ({ id }, context) => decide(context, id, { status: 'approved' }),
  rejectAffiliate: ({ id, reason }, context) =>
    decide(context, id, { status: 'rejected', reason: reason.trim() }),
  topAgents: listTopAgents,
};

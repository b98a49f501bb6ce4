import {
  type NoticeDetails,
  type NoticeKind,
  noticeKindByName,
  type noticeKinds,
} from '../../../schemas/inbox.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import { json } from '../../db/tables.ts';
import { isBlocked } from '../bets/blocks.ts';
import type { Scope } from '../members/store.ts';

interface Details {
  amount: bigint;
  time: Date;
  name: string;
  reason: string;
}

type Needed<Kind extends NoticeKind> = (typeof noticeKinds)[Kind] extends {
  needs: readonly (infer Key extends keyof Details)[];
}
  ? Pick<Details, Key>
  : unknown;

/** A kind, with at least the details that its wording names. */
export type Notice = { [Kind in NoticeKind]: { kind: Kind } & Needed<Kind> }[NoticeKind] & {
  [Key in keyof Details]?: Details[Key] | undefined;
} & {
  /** The query that finds the subject on the kind's page, such as `id=12`. */
  query?: string | undefined;
};

/** Puts a notice in a member's inbox. Give it the transaction that makes the notice true. */
export async function notify(scope: Scope, memberId: number, notice: Notice): Promise<void> {
  const { kind, amount, time, name, reason, query } = notice;
  const { page, marketing = false } = noticeKindByName(kind);
  if (marketing && (await isBlocked(scope, memberId))) return;
  const details: NoticeDetails = {
    ...(amount !== undefined && { amount: toDecimal(amount) }),
    ...(time && { time: time.toISOString() }),
    ...(name && { name }),
    ...(reason && { reason }),
  };
  await scope.db
    .insertInto('inbox_messages')
    .values({
      merchant_id: scope.merchant.id,
      member_id: memberId,
      inbox: 'platform',
      kind,
      details: json(details),
      link: `${page.startsWith('/') ? '' : '/member/'}${page}${query ? `?${query}` : ''}`,
      marketing,
      sent_at: scope.clock(),
    })
    .execute();
}

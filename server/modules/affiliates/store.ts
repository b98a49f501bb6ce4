import type { Selectable } from 'kysely';
import type { ApplicationForm } from '../../../schemas/affiliates.ts';
import type { AffiliateApplication } from '../../../schemas/api/affiliates.ts';
import type { Db, Tables } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';

export type ApplicationRow = Selectable<Tables['affiliate_applications']>;

export function describeApplication(row: ApplicationRow): AffiliateApplication {
  const { id, contact, channel, plan, status } = row;
  return {
    id,
    contact,
    channel,
    plan,
    status,
    sentAt: row.sent_at.toISOString(),
    ...(row.decided_at && { decidedAt: row.decided_at.toISOString() }),
    ...(row.reason && { reason: row.reason }),
  };
}

export function latestApplication(db: Db, memberId: number): Promise<ApplicationRow | undefined> {
  const own = db.selectFrom('affiliate_applications').selectAll().where('member_id', '=', memberId);
  return own.orderBy('id', 'desc').limit(1).executeTakeFirst();
}

export function storeApplication(
  { db, clock, merchant }: Scope,
  memberId: number,
  form: ApplicationForm,
): Promise<ApplicationRow> {
  return db
    .insertInto('affiliate_applications')
    .values({ ...form, merchant_id: merchant.id, member_id: memberId, sent_at: clock() })
    .returningAll()
    .executeTakeFirstOrThrow();
}

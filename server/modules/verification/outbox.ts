import type { CallReply } from '../../../schemas/api/calls.ts';
import { hourMs, later } from '../../durations.ts';
import type { Scope } from '../members/store.ts';
import { sweep } from './rows.ts';

type Kept = CallReply<'demoOutbox'>[number];

/** Anybody can read the outbox, so a caller must know that the brand is in demo mode. */
export async function keepInOutbox(scope: Scope, message: Omit<Kept, 'id' | 'sentAt'>): Promise<void> {
  await sweep(scope, 'demo_outbox');
  await scope.db
    .insertInto('demo_outbox')
    .values({
      merchant_id: scope.merchant.id,
      channel: message.channel,
      recipient: message.to,
      subject: message.subject ?? null,
      body: message.text,
      sent_at: scope.clock(),
      expires_at: later(scope, hourMs),
    })
    .execute();
}

/** The latest first. */
export async function readOutbox({ db, clock, merchant }: Scope): Promise<Kept[]> {
  const rows = await db
    .selectFrom('demo_outbox')
    .selectAll()
    .where('merchant_id', '=', merchant.id)
    .where('expires_at', '>', clock())
    .orderBy('id', 'desc')
    .limit(50)
    .execute();
  return rows.map((row) => ({
    id: String(row.id),
    channel: row.channel,
    to: row.recipient,
    subject: row.subject ?? undefined,
    text: row.body,
    sentAt: row.sent_at.toISOString(),
  }));
}

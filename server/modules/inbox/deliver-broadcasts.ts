import { type Selectable, sql } from 'kysely';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { Services, Tables } from '../../db/tables.ts';
import { deliverText } from './send-text.ts';

export const deliverEveryMs = 5000;

export type BroadcastRow = Selectable<Tables['inbox_broadcasts']>;

/** The row's lock and `sent_at` commit with the messages, so any number of servers send each once. */
function deliverNext(
  { db: outer, clock }: Services,
  merchants: readonly ResolvedMerchant[],
): Promise<boolean> {
  return outer.transaction().execute(async (db) => {
    const due = await db
      .selectFrom('inbox_broadcasts')
      .selectAll()
      .where(sql<boolean>`merchant_id = any(${merchants.map(({ id }) => id)}::text[])`)
      .where('sent_at', 'is', null)
      .where((row) => row('starts_at', 'is', null).or('starts_at', '<=', clock()))
      .where((row) => row('ends_at', 'is', null).or('ends_at', '>', clock()))
      .orderBy('id')
      .limit(1)
      .forUpdate()
      .skipLocked()
      .executeTakeFirst();
    const merchant = merchants.find(({ id }) => id === due?.merchant_id);
    if (!due || !merchant) return false;

    const { audience, accounts, title, body, link, marketing } = due;
    const { textId, reached } = await deliverText(
      { db, clock, merchant },
      {
        to: audience === 'named' ? { accounts } : audience,
        title,
        body,
        marketing,
        ...(link && { link }),
        ...(due.ends_at && { endsAt: due.ends_at }),
      },
    );
    const sent = { sent_at: clock(), text_id: textId, reached };
    await db.updateTable('inbox_broadcasts').set(sent).where('id', '=', due.id).execute();
    return true;
  });
}

/** Sends each message whose time has come, also after downtime, unless its end has come too. */
export async function deliverBroadcasts(
  services: Services,
  merchants: readonly ResolvedMerchant[],
): Promise<void> {
  while (await deliverNext(services, merchants));
}

import { foldAccountName } from '../../../schemas/rules/fields.ts';
import type { Broadcast, broadcastCalls } from '../../../schemas/staff/broadcasts.ts';
import type { StaffRequest } from '../../../schemas/staff/calls.ts';
import { textIn } from '../../../schemas/text.ts';
import { CallFailure, refusedAt } from '../../api/failure.ts';
import { sendKeyOf } from '../../api/send-key.ts';
import type { BrandContext, StaffHandlers } from '../../api/staff/context.ts';
import { readPage } from '../../db/lists.ts';
import { json } from '../../db/tables.ts';
import { isHttps } from '../../origins.ts';
import { type Deed, audited } from '../audit/audited.ts';
import { isRoute } from '../content/html.ts';
import { readSchedule, readWording, scheduleOf } from '../content/staff-input.ts';
import { playersOf } from '../members/store.ts';
import type { BroadcastRow } from './deliver-broadcasts.ts';

const mostUnknownNamed = 10;

function statusOf({ starts_at, ends_at, sent_at }: BroadcastRow, now: Date): Broadcast['status'] {
  if (ends_at && ends_at <= now) return sent_at ? 'ended' : 'unsent';
  if (sent_at) return 'sent';
  return starts_at && starts_at > now ? 'scheduled' : 'sending';
}

function describe(row: BroadcastRow, now: Date): Broadcast {
  const { id, revision, title, body, link, audience, accounts, marketing, sent_at, reached } = row;
  return {
    id,
    revision,
    title,
    body,
    link,
    audience,
    accounts,
    marketing,
    schedule: scheduleOf(row.starts_at, row.ends_at),
    status: statusOf(row, now),
    by: row.staff_name,
    ...(sent_at && { sentAt: sent_at.toISOString(), reached: reached ?? 0 }),
  };
}

function deedOf({ merchant }: BrandContext, after: BroadcastRow, before: BroadcastRow | undefined): Deed {
  const factsOf = ({
    title,
    body,
    link,
    audience,
    accounts,
    marketing,
    ...row
  }: BroadcastRow): Deed['after'] => ({
    title: Object.values(title).join(' / '),
    body: Object.values(body).join(' / '),
    link,
    to: audience === 'named' ? accounts.join(', ') : audience,
    marketing,
    ...scheduleOf(row.starts_at, row.ends_at),
  });
  const subject = `Message ${after.id}: ${textIn(after.title, 'en', merchant.languages.default)}`;
  return { subject, before: before && factsOf(before), after: factsOf(after) };
}

async function readAccounts(context: BrandContext, typed: readonly string[]): Promise<string[]> {
  const accounts = [...new Set(typed.map((name) => foldAccountName(name.trim())).filter(Boolean))];
  if (accounts.length === 0) throw refusedAt('accounts', 'Name at least one account.');
  const found = await playersOf(context)
    .clearSelect()
    .select('account')
    .where('account', 'in', accounts)
    .execute();
  const known = new Set(found.map(({ account }) => account));
  const unknown = accounts.filter((account) => !known.has(account));
  if (unknown.length === 0) return accounts;
  const more = unknown.length > mostUnknownNamed ? `, and ${unknown.length - mostUnknownNamed} more` : '';
  throw refusedAt(
    'accounts',
    `No open account has the name: ${unknown.slice(0, mostUnknownNamed).join(', ')}${more}.`,
  );
}

async function lockBroadcast({ db, merchant }: BrandContext, id: number): Promise<BroadcastRow> {
  const ofBrand = db.selectFrom('inbox_broadcasts').selectAll().where('merchant_id', '=', merchant.id);
  const row = await ofBrand.where('id', '=', id).forUpdate().executeTakeFirst();
  if (!row) throw new CallFailure('not-found', `This brand has no message ${id}.`);
  return row;
}

async function save(
  context: BrandContext,
  draft: StaffRequest<'saveBroadcast'>,
): Promise<Deed & { reply: number }> {
  const { db, clock, merchant, staff } = context;
  const link = draft.link.trim();
  if (link && !isRoute(link) && !isHttps(link))
    throw refusedAt('link', 'Give a route of the site, such as /promotions, or an https address.');
  const { from, until } = readSchedule('schedule', draft.schedule);
  if (until && until <= clock()) throw refusedAt('schedule', 'This end has passed, so nobody would get it.');
  const values = {
    title: json(readWording(merchant, 'title', draft.title)),
    body: json(readWording(merchant, 'body', draft.body)),
    link,
    audience: draft.audience,
    accounts: json(draft.audience === 'named' ? await readAccounts(context, draft.accounts) : []),
    marketing: draft.marketing,
    starts_at: from,
    ends_at: until,
    staff_name: staff.name,
  };

  const before = draft.id === undefined ? undefined : await lockBroadcast(context, draft.id);
  if (before?.sent_at)
    throw new CallFailure('already-decided', 'It has gone out, so it can only be withdrawn.');
  if (before && before.revision !== draft.revision)
    throw new CallFailure('already-decided', 'A colleague has changed this message. Open it again.');
  const send_key = sendKeyOf(context);
  const saving = before
    ? db
        .updateTable('inbox_broadcasts')
        .set({ ...values, revision: before.revision + 1 })
        .where('id', '=', before.id)
        .returningAll()
    : db
        .insertInto('inbox_broadcasts')
        .values({ ...values, merchant_id: merchant.id, send_key })
        // A retry changes nothing, and is answered with the first try's row.
        .onConflict((retry) => retry.columns(['merchant_id', 'send_key']).doUpdateSet({ send_key }))
        .returningAll();
  const after = await saving.executeTakeFirstOrThrow();
  return { ...deedOf(context, after, before), reply: after.id };
}

export const broadcastHandlers: StaffHandlers<keyof typeof broadcastCalls> = {
  broadcasts(page, { db, clock, merchant }) {
    const all = db.selectFrom('inbox_broadcasts').selectAll().where('merchant_id', '=', merchant.id);
    return readPage(all.orderBy('id', 'desc'), page, (row) => describe(row, clock()));
  },

  saveBroadcast: (draft, context) => audited(context, (transaction) => save(transaction, draft)),

  withdrawBroadcast: ({ id }, context) =>
    audited(context, async (transaction) => {
      const { db, clock } = transaction;
      const before = await lockBroadcast(transaction, id);
      const ends_at = clock();
      if (before.ends_at && before.ends_at <= ends_at)
        throw new CallFailure('already-decided', 'This message has ended already.');
      const change = { ends_at, revision: before.revision + 1 };
      await db.updateTable('inbox_broadcasts').set(change).where('id', '=', id).execute();
      if (before.text_id)
        await db.updateTable('inbox_texts').set({ ends_at }).where('id', '=', before.text_id).execute();
      return { ...deedOf(context, { ...before, ends_at }, before), reply: true };
    }),
};

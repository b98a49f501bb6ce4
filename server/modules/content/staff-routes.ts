import { sql } from 'kysely';
import type { ContentRow } from '../../../schemas/staff/content.ts';
import { textIn } from '../../../schemas/text.ts';
import { CallFailure, refusedAt } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import type { Facts } from '../../db/staff-tables.ts';
import { audited } from '../audit/audited.ts';
import type { Scope } from '../members/store.ts';
import { lockMerchant } from '../merchants/store.ts';
import { draftOf, readDraft } from './drafts.ts';
import { removedIn } from './html.ts';
import { type ContentItem, type StoredItem, allItems, columnsOf } from './store.ts';

function stateOf({ published, starts_at, ends_at }: ContentItem, now: Date): ContentRow['state'] {
  if (!published) return 'draft';
  if (ends_at && ends_at <= now) return 'ended';
  return starts_at && starts_at > now ? 'scheduled' : 'live';
}

function subjectOf({ merchant: { languages } }: Scope, { kind, title }: ContentItem): string {
  return `${kind} "${textIn(title, languages.default, languages.default)}"`;
}

/** The log keeps the whole text, so that what players were told can be looked up. */
function factsOf({ merchant }: Scope, item: ContentItem): Facts {
  return Object.fromEntries(Object.entries(draftOf(merchant, item)).filter(([, value]) => value !== ''));
}

async function itemToChange(scope: Scope, id: number, revision?: number): Promise<StoredItem> {
  const row = await allItems(scope).selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw new CallFailure('not-found', 'This has been deleted or replaced since you opened it.');
  if (revision === undefined || revision === row.revision) return row;
  throw new CallFailure(
    'already-decided',
    'A colleague has changed this since you opened it, so nothing was saved. Copy what you need, and open it again.',
  );
}

async function refuseTakenKey(
  scope: Scope,
  { kind, key }: ContentItem,
  ownId: number | undefined,
): Promise<void> {
  if (key === null) return;
  const holder = await allItems(scope)
    .select('id')
    .where('kind', '=', kind)
    .where('key', '=', key)
    .executeTakeFirst();
  if (holder && holder.id !== ownId) throw refusedAt('key', 'Another one has this name already.');
}

async function addItem(scope: Scope, item: ContentItem): Promise<void> {
  const { db, clock, merchant } = scope;
  const siblings = await allItems(scope).select('position').where('kind', '=', item.kind).execute();
  const position = (siblings[0]?.position ?? 0) - 1;
  await db
    .insertInto('content_items')
    .values({
      ...columnsOf(item),
      merchant_id: merchant.id,
      position,
      origin: 'staff',
      published_at: clock(),
    })
    .execute();
}

async function changeItem({ db, clock }: Scope, row: StoredItem, item: ContentItem): Promise<void> {
  const published_at = row.published ? row.published_at : clock();
  await db
    .updateTable('content_items')
    .set({ ...columnsOf(item), revision: row.revision + 1, published_at })
    .where('id', '=', row.id)
    .execute();
}

/** Holds off colleagues and `db apply`. The samples of a brand that was once a demo would keep their keys. */
async function beginChange({ db, merchant }: Scope): Promise<void> {
  await lockMerchant(db, merchant.id);
  if (merchant.mode === 'demo') return;
  await db
    .deleteFrom('content_items')
    .where('merchant_id', '=', merchant.id)
    .where('origin', '=', 'sample')
    .execute();
}

export const contentStaffHandlers: StaffHandlers<
  'contentItems' | 'saveContent' | 'deleteContent' | 'moveContent'
> = {
  async contentItems({ kind }, context) {
    const rows = await allItems(context).selectAll().where('kind', '=', kind).execute();
    return rows.map((row) => ({
      id: row.id,
      revision: row.revision,
      state: stateOf(row, context.clock()),
      draft: draftOf(context.merchant, row),
    }));
  },

  saveContent: ({ kind, editing, ...draft }, context) =>
    audited(context, async (scope) => {
      await beginChange(scope);
      const row = editing && (await itemToChange(scope, editing.id, editing.revision));
      const item = await readDraft(scope, row?.kind ?? kind, draft);
      await refuseTakenKey(scope, item, row?.id);
      await (row ? changeItem(scope, row, item) : addItem(scope, item));
      return {
        subject: subjectOf(scope, item),
        before: row && factsOf(scope, row),
        after: factsOf(scope, item),
        reply: { removed: removedIn(draft.body) },
      };
    }),

  deleteContent: ({ id, revision }, context) =>
    audited(context, async (scope) => {
      await beginChange(scope);
      const row = await itemToChange(scope, id, revision);
      await scope.db.deleteFrom('content_items').where('id', '=', id).execute();
      return { subject: subjectOf(scope, row), before: factsOf(scope, row), reply: true };
    }),

  moveContent: ({ id, direction }, context) =>
    audited(context, async (scope) => {
      await beginChange(scope);
      const row = await itemToChange(scope, id);
      const siblings = await allItems(scope).select('id').where('kind', '=', row.kind).execute();
      const from = siblings.findIndex((sibling) => sibling.id === id);
      const ids = siblings.map((sibling) => sibling.id).filter((other) => other !== id);
      ids.splice(Math.max(0, from + (direction === 'up' ? -1 : 1)), 0, id);
      await scope.db
        .updateTable('content_items')
        .set({ position: sql<number>`array_position(${ids}::integer[], id)` })
        .where('id', 'in', ids)
        .execute();
      const [before, after] = [{ position: from + 1 }, { position: ids.indexOf(id) + 1 }];
      return { subject: subjectOf(scope, row), before, after, reply: true };
    }),
};

import { isDeepStrictEqual } from 'node:util';
import type { SelectQueryBuilder, Selectable } from 'kysely';
import type { ContentKind } from '../../../schemas/content.ts';
import type { Text } from '../../../schemas/text.ts';
import { type Tables, json } from '../../db/tables.ts';
import type { Scope } from '../members/store.ts';
import { sanitiseText } from './html.ts';

export type StoredItem = Selectable<Tables['content_items']>;

/** What an author writes. */
export type ContentItem = Omit<
  StoredItem,
  'id' | 'merchant_id' | 'position' | 'origin' | 'revision' | 'published_at'
>;

type Written = 'title' | 'summary' | 'body';
type Columns = Omit<ContentItem, Written> & Record<Written, ReturnType<typeof json<Text>>>;
type Items = SelectQueryBuilder<Tables, 'content_items', object>;

/** In their order, drafts too. Sample content never reaches a production brand. */
export function allItems({ db, merchant }: Scope): Items {
  const all = db
    .selectFrom('content_items')
    .where('merchant_id', '=', merchant.id)
    .orderBy('position')
    .orderBy('id');
  return merchant.mode === 'demo' ? all : all.where('origin', '!=', 'sample');
}

/** What players may see just now. */
export function liveItems(scope: Scope, ...kinds: [ContentKind, ...ContentKind[]]): Items {
  const now = scope.clock();
  return allItems(scope)
    .where('kind', 'in', kinds)
    .where('published', '=', true)
    .where((item) => item.or([item('starts_at', 'is', null), item('starts_at', '<=', now)]))
    .where((item) => item.or([item('ends_at', 'is', null), item('ends_at', '>', now)]));
}

export function columnsOf(item: ContentItem): Columns {
  return { ...item, title: json(item.title), summary: json(item.summary), body: json(item.body) };
}

/** Adds seeded items in their order. One that takes the place of an `earlier` one keeps its date. */
export async function insertItems(
  { db, clock, merchant }: Scope,
  items: readonly ContentItem[],
  origin: 'sample' | 'config',
  earlier: readonly StoredItem[] = [],
): Promise<void> {
  const rows = items.map((item, position) => {
    // A notice that stays must not look new to players.
    const same = earlier.find((row) => row.kind === item.kind && isDeepStrictEqual(row.title, item.title));
    const columns = columnsOf({ ...item, body: sanitiseText(item.body) });
    return {
      ...columns,
      merchant_id: merchant.id,
      position,
      origin,
      published_at: same?.published_at ?? clock(),
    };
  });
  if (rows.length > 0) await db.insertInto('content_items').values(rows).execute();
}

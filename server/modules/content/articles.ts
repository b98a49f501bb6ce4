import { sql } from 'kysely';
import type { Article, Section } from '../../../schemas/api/content.ts';
import { articleKinds, depositTutorialKey, pagePath } from '../../../schemas/content.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { isAllowed } from '../../origins.ts';
import { type StoredItem, liveItems } from './store.ts';

/** One that leads, and three rows of three. */
const articlesPerPage = 10;

export function dateOf({ starts_at, published_at }: StoredItem): string {
  return (starts_at ?? published_at).toISOString();
}

export function cardOf(
  row: StoredItem,
  { merchant, say }: CallContext,
): Pick<Article, 'title' | 'summary' | 'url' | 'motif'> {
  return {
    title: say(row.title),
    summary: say(row.summary) || undefined,
    // The config's origins may have narrowed since the picture was stored.
    url: row.image && isAllowed(merchant, 'images', row.image) ? row.image : '',
    motif: row.motif ?? undefined,
  };
}

function articleOf(row: StoredItem, context: CallContext): Article {
  return { key: row.key ?? '', ...cardOf(row, context), publishedAt: dateOf(row) };
}

async function readArticle(
  context: CallContext,
  kind: StoredItem['kind'],
  key: string,
): Promise<Article | null> {
  const row = await liveItems(context, kind).selectAll().where('key', '=', key).executeTakeFirst();
  return row ? { ...articleOf(row, context), content: context.say(row.body) } : null;
}

/** The screens that have something to read, so that no menu leads to an empty one. */
export async function readSections(context: CallContext): Promise<Section[]> {
  // Every open page asks for the status, so this reads each page, and of each list one row.
  const live = liveItems(context, 'news', 'blog', 'page').select([
    'kind',
    'key',
    'title',
    sql<number>`row_number() over (partition by kind order by position, id)`.as('nth'),
  ]);
  const rows = await context.db
    .selectFrom(live.as('live'))
    .selectAll()
    .where((item) => item.or([item('kind', '=', 'page'), item('nth', '=', 1)]))
    .orderBy('nth')
    .execute();
  const lists = context.isOn('articles') ? articleKinds : [];
  const pages = context.isOn('infoPages') ? rows.filter(({ kind }) => kind === 'page') : [];
  return [
    ...lists.filter((list) => rows.some(({ kind }) => kind === list)).map((list) => ({ path: `/${list}` })),
    ...pages.flatMap(({ key, title }) =>
      key && key !== depositTutorialKey ? { path: pagePath(key), title: context.say(title) } : [],
    ),
  ];
}

export const articleHandlers: Handlers<'articles' | 'article' | 'infoPage'> = {
  async articles({ kind, pageNo = 1 }, context) {
    const live = liveItems(context, kind);
    const [rows, { total }] = await Promise.all([
      live
        .selectAll()
        .offset((pageNo - 1) * articlesPerPage)
        .limit(articlesPerPage)
        .execute(),
      live
        .clearOrderBy()
        .select(({ fn }) => fn.countAll().as('total'))
        .executeTakeFirstOrThrow(),
    ]);
    return {
      articles: rows.map((row) => articleOf(row, context)),
      totalPages: Math.ceil(Number(total) / articlesPerPage),
    };
  },
  article: ({ kind, key }, context) => readArticle(context, kind, key),
  infoPage: ({ key }, context) => readArticle(context, 'page', key),
};

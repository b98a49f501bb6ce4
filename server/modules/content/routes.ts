import type { Banner, Notice } from '../../../schemas/api/content.ts';
import type { ContentKind } from '../../../schemas/content.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import type { CatalogueCache } from '../catalogue/cache.ts';
import { cardOf, dateOf } from './articles.ts';
import { flagsOfRoute, parseLink } from './links.ts';
import { type StoredItem, liveItems } from './store.ts';

/** A banner whose target is gone or switched off stays, but is no link. */
async function linkOf(
  banner: StoredItem,
  context: CallContext,
  catalogues: CatalogueCache,
): Promise<Pick<Banner, 'linkageType' | 'linkage'>> {
  const link = parseLink(banner.link ?? '');
  if (!link) return {};
  if (link.type === 'game') {
    const game = (await catalogues.shelfFor(context)).byKey.get(link.target);
    return game ? { linkageType: 'game', linkage: String(game.id) } : {};
  }
  if (link.type === 'promotion') {
    const promotion = liveItems(context, 'promotion').select('id').where('key', '=', link.target);
    if (!context.isOn('promotions') || !(await promotion.executeTakeFirst())) return {};
  }
  if (link.type === 'route' && flagsOfRoute(link.target)?.some((flag) => !context.isOn(flag))) return {};
  return { linkageType: link.type, linkage: link.target };
}

function noticeOf(row: StoredItem, { say }: CallContext): Notice {
  return {
    id: row.id,
    title: say(row.title),
    content: say(row.body),
    promotionType: row.promotion_type ?? undefined,
    publishedAt: dateOf(row),
  };
}

export function contentHandlers(
  catalogues: CatalogueCache,
): Handlers<'announcements' | 'agentAnnouncements'> {
  return {
    async agentAnnouncements(_request, context) {
      const rows = await liveItems(context, 'agentNotice').selectAll().execute();
      return rows.map((row) => noticeOf(row, context));
    },

    async announcements({ types = 'B,PL,PU,PR,H', execution }, context) {
      const { say, isOn } = context;
      const asks = (code: string): boolean => types.split(',').includes(code);
      const read = async (kind: ContentKind, isWanted: boolean): Promise<StoredItem[]> =>
        isWanted ? liveItems(context, kind).selectAll().execute() : [];
      const [banners, notices, popups, promotions] = await Promise.all([
        read('banner', asks('B')),
        read('notice', (asks('PL') || asks('H')) && isOn('notices')),
        read('popup', asks('PU') && isOn('popups')),
        read('promotion', asks('PR') && isOn('promotions')),
      ]);

      return {
        banners: await Promise.all(
          banners.map(async (row) => ({
            id: row.id,
            groupName: row.place ?? '',
            ...cardOf(row, context),
            ...(await linkOf(row, context, catalogues)),
          })),
        ),
        playerNotices: notices.map((row) => noticeOf(row, context)),
        popups: popups
          .filter((row) => !execution || row.place === execution)
          .map((row) => ({ ...noticeOf(row, context), ...cardOf(row, context), execution: row.place ?? '' })),
        // The key is the id, so a shared link to a promotion outlasts `db apply`.
        promotions: promotions.map((row) => ({
          id: row.key ?? row.id,
          ...cardOf(row, context),
          content: say(row.body),
          category: row.place ?? undefined,
        })),
      };
    },
  };
}

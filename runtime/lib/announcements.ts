import type { CallReply } from '../../schemas/api/calls.ts';
import type { Banner } from '../../schemas/api/content.ts';
import { announcementsCall } from '../../schemas/api/endpoints.generated.ts';
import type { BannerGroup } from '../../schemas/categories.ts';
import type { Execution } from '../../schemas/content.ts';
import type { Api } from './api.ts';
import { type CallQuery, callQuery } from './call-query.ts';
import { languageCode } from './language-choice.ts';

function withoutMarketing({ playerNotices = [] }: CallReply<'announcements'>): CallReply<'announcements'> {
  return { playerNotices: playerNotices.filter(({ promotionType }) => !promotionType) };
}

export function announcementsQuery<Data>(
  api: Api,
  types: string,
  select: (reply: CallReply<'announcements'>) => Data,
  execution: Execution = 'B',
): CallQuery<'announcements', Data> {
  return callQuery(
    api,
    announcementsCall,
    { types, platform: 'W', execution, language: languageCode(api.language) },
    { select: (reply) => select(api.hidesMarketing ? withoutMarketing(reply) : reply) },
  );
}

export function bannersQuery(api: Api, group: BannerGroup): CallQuery<'announcements', Banner[]> {
  return announcementsQuery(api, 'B', ({ banners = [] }) =>
    banners.filter((banner) => banner.groupName === group),
  );
}

/** Where a banner leads. It is no link without a `linkageType`, or when its target is unsafe or switched off. */
export function bannerHref(api: Api, { linkageType, linkage = '' }: Banner): string | undefined {
  switch (linkageType) {
    case 'route':
      return /^\/(?![/\\])/.test(linkage) ? linkage : undefined;
    case 'url':
      return linkage.startsWith('https://') ? linkage : undefined;
    case 'promotion':
      return api.hasFeature('promotions')
        ? `/promotions?promotion=${encodeURIComponent(linkage)}`
        : undefined;
    case 'game':
      return api.offers('gameDetail') ? `/?game=${encodeURIComponent(linkage)}` : undefined;
    default:
      return undefined;
  }
}

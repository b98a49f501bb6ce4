import { motifNames } from '../../../schemas/brand/motif-names.ts';
import { promotionTypes } from '../../../schemas/categories.ts';
import { type ContentKind, type ContentPart, contentShapes, termsAnchor } from '../../../schemas/content.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { ContentDraft } from '../../../schemas/staff/content.ts';
import { contentPicturePath } from '../../../schemas/uploads.ts';
import { refusedAt } from '../../api/failure.ts';
import { checkOrigin, isHttps } from '../../origins.ts';
import { keyOf } from '../catalogue/compare.ts';
import { readShowableGames } from '../catalogue/seed.ts';
import type { Scope } from '../members/store.ts';
import { flagsOfRoute, parseLink } from './links.ts';
import { readHtml, readSchedule, readWording, scheduleOf, wordingOf } from './staff-input.ts';
import { type ContentItem, allItems } from './store.ts';

function readChoice(field: string, value: string, choices: readonly string[]): string {
  if (!choices.includes(value)) throw refusedAt(field, `Choose one of: ${choices.join(', ')}.`);
  return value;
}

function readKey(kind: ContentKind, key: string): string {
  if (!/^[a-z0-9][a-z0-9-]{0,62}$/.test(key))
    throw refusedAt('key', 'Use up to 63 lower-case letters, digits and hyphens, such as about-us.');
  if (kind === 'help' && key === termsAnchor) throw refusedAt('key', 'This name belongs to the terms.');
  return key;
}

function readImage(merchant: ResolvedMerchant, image: string): string {
  const hasCdn = merchant.server.cdns.images.length > 0;
  if (!hasCdn && !isHttps(image) && !image.startsWith(contentPicturePath))
    throw refusedAt('image', 'Upload a picture, or give its https address.');
  const [problem] = checkOrigin(merchant, 'images', image, 'image');
  if (problem) throw refusedAt('image', `${problem.message} ${problem.hint}`);
  return image;
}

async function readLink(scope: Scope, text: string): Promise<string> {
  const { type, target = '' } = parseLink(text) ?? {};
  if (!type)
    throw refusedAt(
      'link',
      'Write a route, an https address, promotion:<name> or game:<vendor code>/<game code>.',
    );
  if (type === 'route' && !flagsOfRoute(target))
    throw refusedAt('link', `The site has no route "${target}".`);
  const promotion = allItems(scope).select('id').where('kind', '=', 'promotion').where('key', '=', target);
  if (type === 'promotion' && !(await promotion.executeTakeFirst()))
    throw refusedAt('link', `There is no promotion "${target}".`);
  if (type === 'game' && !(await readShowableGames(scope.db, scope.merchant)).map(keyOf).includes(target))
    throw refusedAt('link', `The lobby has no game "${target}".`);
  return text;
}

/** Checks what staff wrote, and keeps the parts that its kind has. */
export async function readDraft(scope: Scope, kind: ContentKind, draft: ContentDraft): Promise<ContentItem> {
  const { merchant } = scope;
  const { parts, places } = contentShapes[kind];
  const given = (part: ContentPart, text: string): string => (parts.includes(part) ? text.trim() : '');
  const image = given('picture', draft.image);
  const motif = given('picture', draft.motif);
  const link = given('link', draft.link);
  const promotionType = given('promotionType', draft.promotionType);
  const { from, until } = readSchedule('schedule', draft.schedule);
  return {
    kind,
    title: readWording(merchant, 'title', draft.title),
    key: parts.includes('key') ? readKey(kind, draft.key.trim()) : null,
    place: places ? readChoice('place', draft.place, places) : null,
    summary: parts.includes('summary')
      ? readWording(merchant, 'summary', draft.summary, { optional: true })
      : '',
    body: parts.includes('body') ? readHtml(merchant, 'body', draft.body) : '',
    image: image ? readImage(merchant, image) : null,
    motif: motif ? readChoice('motif', motif, motifNames) : null,
    link: link ? await readLink(scope, link) : null,
    promotion_type: promotionType ? readChoice('promotionType', promotionType, promotionTypes) : null,
    published: draft.published,
    starts_at: from,
    ends_at: until,
  };
}

export function draftOf(merchant: ResolvedMerchant, item: ContentItem): ContentDraft {
  return {
    key: item.key ?? '',
    place: item.place ?? '',
    title: wordingOf(merchant, item.title),
    summary: wordingOf(merchant, item.summary),
    body: wordingOf(merchant, item.body),
    image: item.image ?? '',
    motif: item.motif ?? '',
    link: item.link ?? '',
    promotionType: item.promotion_type ?? '',
    schedule: scheduleOf(item.starts_at, item.ends_at),
    published: item.published,
  };
}

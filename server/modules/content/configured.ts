import { type ContentKind, contentKinds, termsAnchor } from '../../../schemas/content.ts';
import type { ResolvedMerchant, SeedContent, SeedItem } from '../../../schemas/merchant.ts';
import { checkOrigin } from '../../origins.ts';
import type { Problem } from '../../problem.ts';
import { sanitiseHtml } from './html.ts';
import { parseLink } from './links.ts';
import type { ContentItem } from './store.ts';

const listNames = {
  banner: 'banners',
  notice: 'notices',
  popup: 'popups',
  promotion: 'promotions',
  help: 'help',
  news: 'news',
  blog: 'blog',
  page: 'pages',
  agentNotice: 'agentNotices',
} as const satisfies Record<ContentKind, keyof SeedContent>;

interface ConfiguredItem {
  item: ContentItem;
  /** Its key in the config, such as `server.content.banners[2]`. */
  path: string;
}

function itemOf(kind: ContentKind, seed: SeedItem): ContentItem {
  return {
    kind,
    key: seed.key ?? null,
    place: seed.group ?? seed.execution ?? seed.type ?? seed.topic ?? null,
    title: seed.title,
    summary: seed.summary ?? seed.text ?? '',
    body: seed.body ?? '',
    image: seed.image ?? null,
    motif: seed.motif ?? null,
    link: seed.link ?? null,
    promotion_type: seed.promotionType ?? null,
    published: true,
    starts_at: null,
    ends_at: null,
  };
}

export function configuredItems(content: SeedContent | undefined): ConfiguredItem[] {
  return contentKinds.flatMap((kind) => {
    const seeds: readonly SeedItem[] = content?.[listNames[kind]] ?? [];
    return seeds.map((seed, index) => ({
      item: itemOf(kind, seed),
      path: `server.content.${listNames[kind]}[${index}]`,
    }));
  });
}

/** Whether the config speaks for this kind, so that a demo gets no samples of it. */
export function isConfigured(content: SeedContent | undefined, kind: ContentKind): boolean {
  return content?.[listNames[kind]] !== undefined;
}

export function checkConfigured(merchant: ResolvedMerchant): Problem[] {
  const all = configuredItems(merchant.server.content);
  const indexOf = (kind: ContentKind, key: string): number =>
    all.findIndex(({ item }) => item.kind === kind && item.key === key);

  return all.flatMap(({ path, item: { kind, key, image, body, link } }, index) => {
    const problems = checkOrigin(merchant, 'images', image ?? undefined, `${path}.image`);
    const refuse = (code: string, field: string, message: string, hint: string): void => {
      problems.push({
        severity: 'error',
        code,
        merchantId: merchant.id,
        path: `${path}.${field}`,
        message,
        hint,
      });
    };
    for (const [tag, html] of typeof body === 'string' ? [['', body] as const] : Object.entries(body)) {
      const at = tag ? `${path}.body.${tag}` : `${path}.body`;
      problems.push(...sanitiseHtml(html).images.flatMap((src) => checkOrigin(merchant, 'images', src, at)));
    }
    if (key !== null && indexOf(kind, key) < index) {
      const what = kind === 'promotion' ? 'promotions' : `of server.content.${listNames[kind]}`;
      const message = `Two ${what} have the key "${key}".`;
      refuse(
        kind === 'promotion' ? 'duplicate-promotion' : 'duplicate-content',
        'key',
        message,
        'Give each its own.',
      );
    }
    if (kind === 'help' && key === termsAnchor) {
      refuse(
        'duplicate-content',
        'key',
        `"${key}" is the key of the terms.`,
        'Write them in server.accounts.terms.',
      );
    }
    const parsed = link === null ? undefined : parseLink(link);
    if (link !== null && !parsed) {
      const forms = 'Write a route, an https address, promotion:<key> or game:<vendor code>/<game code>.';
      refuse('link-invalid', 'link', `"${link}" is not a link.`, forms);
    }
    if (parsed?.type === 'promotion' && indexOf('promotion', parsed.target) < 0) {
      const hint = 'Use a key of server.content.promotions.';
      refuse('link-invalid', 'link', `There is no promotion "${parsed.target}".`, hint);
    }
    return problems;
  });
}

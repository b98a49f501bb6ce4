import { bannerGroups, promotionTypes } from './categories.ts';

/** Who sees a popup: A logged in, B anonymous, F at the first login. */
export const executions = ['A', 'B', 'F'] as const;
export type Execution = (typeof executions)[number];

export const helpTopics = ['account', 'cashier', 'games', 'rewards', 'safety', 'other'] as const;
export type HelpTopic = (typeof helpTopics)[number];

export const articleKinds = ['news', 'blog'] as const;
export type ArticleKind = (typeof articleKinds)[number];

export const contentKinds = [
  'banner',
  'notice',
  'popup',
  'promotion',
  'help',
  'news',
  'blog',
  'page',
  'agentNotice',
] as const;
export type ContentKind = (typeof contentKinds)[number];

/** `key` names an item in an address. */
export type ContentPart = 'key' | 'summary' | 'body' | 'picture' | 'link' | 'promotionType';

interface ContentShape {
  /** What it has beside a title. */
  parts: readonly ContentPart[];
  /** A banner's groups, a popup's executions, a promotion's types or the help's topics. */
  places?: readonly string[];
}

export const contentShapes: Readonly<Record<ContentKind, ContentShape>> = {
  banner: { parts: ['summary', 'picture', 'link'], places: bannerGroups },
  notice: { parts: ['body', 'promotionType'] },
  popup: { parts: ['body', 'picture', 'promotionType'], places: executions },
  promotion: { parts: ['key', 'summary', 'body', 'picture'], places: promotionTypes },
  help: { parts: ['key', 'body'], places: helpTopics },
  news: { parts: ['key', 'summary', 'body', 'picture'] },
  blog: { parts: ['key', 'summary', 'body', 'picture'] },
  page: { parts: ['key', 'body', 'picture'] },
  agentNotice: { parts: ['body'] },
};

/** The help's anchor of the terms, which no article may take. */
export const termsAnchor = 'term';
/** The page that the deposit screen shows. It has no address of its own. */
export const depositTutorialKey = 'deposit-tutorial';

export function pagePath(key: string): string {
  return key === 'partner' || key === 'contact' ? `/${key}` : `/info/${key}`;
}

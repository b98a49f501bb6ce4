import Type, { type Static } from 'typebox';
import { articleKinds, executions } from '../content.ts';
import type { CallDeclaration } from './declare.ts';
import { language } from './fields.ts';

const id = Type.Union([Type.Integer(), Type.String()]);
const html = Type.Optional(Type.String({ description: 'Sanitised HTML.' }));

const picture = {
  url: Type.Optional(
    Type.String({ description: 'An address, a path on the image CDN, or empty for composed art.' }),
  ),
  motif: Type.Optional(Type.String({ description: 'The subject of the composed art.' })),
};

const Banner = Type.Object({
  id,
  groupName: Type.String({ description: 'Its place, such as w_home.' }),
  title: Type.Optional(Type.String()),
  summary: Type.Optional(Type.String()),
  ...picture,
  linkageType: Type.Optional(
    Type.String({ description: 'route, promotion, game or url. Without it, the banner is no link.' }),
  ),
  linkage: Type.Optional(
    Type.String({ description: 'The route, the promotion’s id, the game’s nodeId or the https address.' }),
  ),
});
export type Banner = Static<typeof Banner>;

const notice = {
  id,
  title: Type.String(),
  content: html,
  promotionType: Type.Optional(Type.String({ description: 'With one, it leads to the reward centre.' })),
  publishedAt: Type.Optional(Type.String({ description: 'An ISO 8601 instant.' })),
};

const Notice = Type.Object(notice);
export type Notice = Static<typeof Notice>;

const Popup = Type.Object({ ...notice, ...picture, execution: Type.String() });
export type Popup = Static<typeof Popup>;

const Promotion = Type.Object({
  id,
  title: Type.String(),
  summary: Type.Optional(Type.String()),
  content: html,
  category: Type.Optional(Type.String({ description: 'Its type on the promotions page, such as slots.' })),
  ...picture,
});
export type Promotion = Static<typeof Promotion>;

const Article = Type.Object({
  key: Type.String(),
  title: Type.String(),
  summary: Type.Optional(Type.String()),
  content: html,
  ...picture,
  publishedAt: Type.String({ description: 'An ISO 8601 instant.' }),
});
export type Article = Static<typeof Article>;

export const Section = Type.Object({
  path: Type.String(),
  title: Type.Optional(Type.String({ description: 'Of a page that staff wrote.' })),
});
export type Section = Static<typeof Section>;

const kind = Type.Enum(articleKinds);
const key = Type.String({ maxLength: 255 });
const articleOrNone = Type.Union([Article, Type.Null()]);

export const contentCalls = {
  announcements: {
    summary: 'Banners, notices, popups and promotions. A group whose flag is off comes back empty',
    method: 'GET',
    path: '/wps/relay/announcements',
    modId: 'CONTENT',
    access: 'anyone',
    request: Type.Object({
      types: Type.Optional(
        Type.String({
          pattern: '^(B|PL|PU|PR|H)(,(B|PL|PU|PR|H)){0,4}$',
          description:
            'B banners, PL player notices, H home marquee, PU popups, PR promotions. All when missing.',
        }),
      ),
      platform: Type.Optional(Type.Enum(['W'])),
      execution: Type.Optional(
        Type.Enum(executions, { description: 'Popups for: A logged in, B anonymous, F first login.' }),
      ),
      language,
    }),
    reply: Type.Partial(
      Type.Object({
        banners: Type.Array(Banner),
        playerNotices: Type.Array(Notice),
        popups: Type.Array(Popup),
        promotions: Type.Array(Promotion),
      }),
    ),
  },
  agentAnnouncements: {
    summary: 'What staff have written for agents',
    method: 'GET',
    path: '/wps/agent/announcements',
    modId: 'AGENT',
    access: 'agent',
    request: Type.Object({ language }),
    reply: Type.Array(Notice),
  },
  articles: {
    summary: 'A page of the news or the blog, without the articles’ content',
    method: 'GET',
    path: '/wps/content/articles',
    modId: 'ARTICLES',
    access: 'anyone',
    request: Type.Object({
      kind,
      pageNo: Type.Optional(Type.Integer({ minimum: 1, maximum: 100_000 })),
      language,
    }),
    reply: Type.Object({ articles: Type.Array(Article), totalPages: Type.Integer() }),
  },
  article: {
    summary: 'One article of the news or the blog, or null',
    method: 'GET',
    path: '/wps/content/article',
    modId: 'ARTICLES',
    access: 'anyone',
    request: Type.Object({ kind, key, language }),
    reply: articleOrNone,
  },
  infoPage: {
    summary: 'A page that staff wrote, such as `partner`, `contact` or `deposit-tutorial`, or null',
    method: 'GET',
    path: '/wps/content/page',
    modId: 'INFOPAGES',
    access: 'anyone',
    request: Type.Object({ key, language }),
    reply: articleOrNone,
  },
  helpCenter: {
    summary: 'The help articles. The one with the anchor `term` is the terms',
    method: 'GET',
    path: '/wps/system/helpCenter',
    modId: 'SYSTEM',
    access: 'anyone',
    whileClosed: true,
    request: Type.Object({ lang: language, device: Type.Optional(Type.Enum(['WEB'])) }),
    reply: Type.Array(
      Type.Object({
        anchor: Type.String(),
        topic: Type.Optional(
          Type.String({ description: 'Its heading in the help centre, such as cashier.' }),
        ),
        title: Type.Optional(Type.String()),
        content: html,
        version: Type.Optional(Type.Integer({ description: 'Rises with each change of the terms.' })),
        publishedAt: Type.Optional(Type.String({ description: 'An ISO 8601 instant.' })),
      }),
    ),
  },
} as const satisfies Record<string, CallDeclaration>;

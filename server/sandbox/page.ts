import { escapeHtml } from '../../schemas/html.ts';
import { describeLanguage } from '../../schemas/languages.ts';
import type { Messages } from '../../schemas/page.ts';
import { toDecimal } from '../../schemas/rules/money.ts';
import { type RoomId, type SandboxPage, type TitleCard, sandboxDataId } from '../../schemas/sandbox/page.ts';
import { latestResults } from './draws.ts';
import { preloadFont } from './fonts.ts';
import type { Brand, Host, Title } from './host.ts';
import type { Visit } from './plays.ts';
import { isTrial } from './purse.ts';
import { roomsOf, stakesOf } from './stakes.ts';

const lobbySize = 60;

/** The brand's language for a tag or a bare code such as `pt`, else its default. */
export function wordingFor({ wording }: Brand, asked: string): [tag: string, messages: Messages] {
  const all = [...wording];
  const exact = all.find(([tag]) => tag.toLowerCase() === asked.toLowerCase());
  return exact ?? all.find(([tag]) => tag.split('-')[0] === asked) ?? all[0] ?? ['en', {}];
}

function cardOf({ id, code, name, names, category, slotClass }: Title, language: string): TitleCard {
  return { code, name: names[language] ?? name, art: { id: String(id), name, category, slotClass } };
}

export interface PageQuery {
  game?: string | undefined;
  room?: string | undefined;
}

async function viewOf(
  host: Host,
  visit: Visit,
  query: PageQuery,
  language: string,
): Promise<SandboxPage['view']> {
  const { play, titles, hasEnded } = visit;
  const title = titles.find(({ code }) => code === query.game);
  if (hasEnded || (query.game !== undefined && !title)) return { kind: 'gone' };
  if (!title) {
    const listed = titles
      .filter(({ category }) => category === (play.category ?? category))
      .slice(0, lobbySize);
    const cards = listed.map(async (one) => {
      const [lastDraw] = one.isDraw ? await latestResults(host, play.brand, one, 1) : [];
      return { ...cardOf(one, language), lastDraw };
    });
    return { kind: 'lobby', titles: await Promise.all(cards) };
  }
  const stakesIn = (room?: RoomId): string[] => stakesOf(title, room).map((stake) => toDecimal(stake));
  const rooms = roomsOf(title);
  return {
    kind: title.isDraw ? 'draw' : 'reels',
    title: cardOf(title, language),
    stakes: stakesIn(),
    rooms: rooms.map((id) => ({ id, stakes: stakesIn(id) })),
    room: rooms.find((id) => id === query.room) ?? rooms[0],
  };
}

export async function describePage(host: Host, visit: Visit, query: PageQuery): Promise<SandboxPage> {
  const { play, brand, titles } = visit;
  const [tag, messages] = wordingFor(brand, play.language);
  return {
    language: describeLanguage(tag),
    messages,
    currency: isTrial(play) ? undefined : play.currency,
    lobbyUrl: play.lobby_url,
    vendorName: titles[0]?.studioName ?? play.studio,
    view: await viewOf(host, visit, query, tag),
  };
}

/** Only the site that opened a play may frame it. */
export function pageHeaders({ lobbyUrl }: SandboxPage): Record<string, string> {
  const own = ['script-src', 'style-src', 'font-src', 'connect-src'].map((name) => `${name} 'self'`);
  const none = ['default-src', 'base-uri', 'form-action'].map((name) => `${name} 'none'`);
  const framers = lobbyUrl ? new URL(lobbyUrl).origin : '*';
  return {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': [...none, ...own, 'img-src data:', `frame-ancestors ${framers}`].join('; '),
    // The address is the play's secret.
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex',
  };
}

/** Its addresses are relative, so it works under any prefix that a proxy gives the server. */
export function pageHtml(page: SandboxPage): string {
  const { language, view, vendorName } = page;
  const name = 'title' in view ? view.title.name : vendorName;
  return `<!doctype html>
<html lang="${language.tag}" dir="${language.dir}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(name)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../assets/style.css">${preloadFont(language.script, '../assets')}
<script type="application/json" id="${sandboxDataId}">${JSON.stringify(page).replaceAll('<', '\\u003c')}</script>
<script defer src="../assets/sandbox.js"></script>
</head>
<body></body>
</html>
`;
}

import { apiOrigins, isOnOrigins } from '../../../schemas/rules/origins.ts';
import type { Text } from '../../../schemas/text.ts';
import { quote } from '../../diagnostics/wording.ts';
import type { Subject } from './subject.ts';

/** The server reads HTML properly before it stores any; this finds the usual case sooner. */
function picturesIn(body: Text): string[] {
  const html = typeof body === 'string' ? body : Object.values(body).join('\n');
  const sources = [...html.matchAll(/<img\s[^<>]*?(?<![\w-])src\s*=\s*["']?(https:\/\/[^\s"'>]+)/gi)];
  return sources.map(([, address = '']) => address).filter((address) => URL.canParse(address));
}

/** A browser would block these by the Content Security Policy, and show an empty space without a word. */
export function checkOrigins({ config, merchant, isSound, error }: Subject): void {
  const { content = {}, cdns = {} } = config.server ?? {};
  const uses = [
    ['frames', 'pages[#].frame', config.pages?.map(({ frame }) => frame)],
    ['frames', 'server.cdns.launch[#]', cdns.launch],
    ['images', 'server.cdns.images[#]', cdns.images],
    ['images', 'server.content.banners[#].image', content.banners?.map(({ image }) => image)],
    ['images', 'server.content.promotions[#].image', content.promotions?.map(({ image }) => image)],
    ['images', 'server.content.promotions[#].body', content.promotions?.map(({ body }) => picturesIn(body))],
    ['images', 'server.content.notices[#].body', content.notices?.map(({ body }) => picturesIn(body))],
  ] as const;
  for (const [list, path, items = []] of uses.filter(([name]) => isSound(`origins.${name}`))) {
    const allowed = [...merchant.origins[list], ...apiOrigins(merchant.apiUrl)];
    for (const [index, addresses = []] of items.entries()) {
      for (const address of [addresses].flat().filter((one) => !isOnOrigins(one, allowed))) {
        error(path.replace('#', String(index)), {
          code: 'origin-not-allowed',
          message: `${quote(address)} is outside the site’s origins.`,
          hint: `Add ${quote(new URL(address).origin)} to "origins.${list}".`,
        });
      }
    }
  }
}

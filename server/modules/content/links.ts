import { featureById, features } from '../../../schemas/features.ts';
import type { FlagName } from '../../../schemas/flags.ts';
import { keysOf } from '../../../schemas/keys.ts';
import { isHttps } from '../../origins.ts';
import { keyOf } from '../catalogue/compare.ts';
import { isRoute } from './html.ts';

export interface Link {
  type: 'route' | 'promotion' | 'game' | 'url';
  /** The route, the promotion's key, `<vendor code>/<game code>` or the address. */
  target: string;
}

export function parseLink(link: string): Link | undefined {
  if (link.startsWith('promotion:')) return { type: 'promotion', target: link.slice('promotion:'.length) };
  const [, vendorCode, code] = /^game:([^/]+)\/(.+)$/.exec(link) ?? [];
  if (vendorCode && code) return { type: 'game', target: keyOf({ vendorCode, code }) };
  if (isHttps(link)) return { type: 'url', target: link };
  return isRoute(link) ? { type: 'route', target: link } : undefined;
}

/** The flags that a route needs. Undefined where no site has such a route. */
export function flagsOfRoute(route: string): FlagName[] | undefined {
  const [path = ''] = route.split(/[?#]/);
  for (const id of keysOf(features)) {
    const { flag, routes } = featureById(id);
    const found = routes?.find((candidate) =>
      RegExp(`^${candidate.path.replace(/:\w+/g, '[^/]+')}/?$`).test(path),
    );
    if (found) return [flag, found.flag].filter((needed) => needed !== undefined);
  }
  return undefined;
}

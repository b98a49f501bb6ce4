import { agentPages } from '../../../schemas/agent-pages.ts';
import { featureById, features } from '../../../schemas/features.ts';
import { keysOf } from '../../../schemas/keys.ts';
import { memberPages } from '../../../schemas/member-pages.ts';
import { didYouMean, quote } from '../../diagnostics/wording.ts';
import { allMenuNames, findOff, flagsOfAgentEntry, flagsOfEntry } from './check-flags.ts';
import { checkVendorCode } from './check-lists.ts';
import type { Subject } from './subject.ts';

const featureRoutes = keysOf(features).flatMap((id) => {
  const feature = featureById(id);
  return (feature.routes ?? []).map(({ path, flag }) => ({ path, flags: [feature.flag, flag] }));
});
const routes = [
  ...featureRoutes,
  ...keysOf(memberPages).map((page) => ({ path: `/member/${page}`, flags: flagsOfEntry(page) })),
  ...keysOf(agentPages).map((page) => ({ path: `/agentHome/${page}`, flags: flagsOfAgentEntry(page) })),
];

const centres = ['/member/', '/agentHome/'];
const homeAliases: string[] = features.home.routes.map(({ path }) => path).filter((path) => path !== '/');

function checkRoute(subject: Subject, path: string, href: string): void {
  const { config, merchant, isSound, error, warn } = subject;
  const { pathname, searchParams } = new URL(href, 'https://site.invalid');
  const wanted = pathname.replace(/(?<=.)\/$/, '');
  const pages = (config.pages ?? []).map(({ slug }) => `/pages/${slug}`);
  if (pages.includes(wanted) || (wanted.startsWith('/pages/') && !isSound('pages'))) return;

  // Staff write these, so the config cannot know which there are.
  const written = routes.find((route) => route.path === wanted.replace(/[^/]+$/, ':key'));

  const plainRoutes = routes.filter((route) => !route.path.includes(':'));
  const route = plainRoutes.find((candidate) => candidate.path === wanted) ?? written;
  if (!route) {
    const { basePath } = merchant;
    const offered = plainRoutes
      // The centres' pages are many, and would crowd the other routes out of the hint.
      .filter((known) =>
        centres.every((centre) => known.path.startsWith(centre) === wanted.startsWith(centre)),
      )
      .filter((known) => !homeAliases.includes(known.path) && !findOff(subject, known.flags))
      .map((known) => known.path);
    const hint =
      basePath !== '/' && href.startsWith(basePath)
        ? `Leave the base path out: ${quote(href.slice(basePath.length - 1))}.`
        : didYouMean(wanted, [...pages, ...offered]);
    error(path, { code: 'unknown-route', message: `${quote(wanted)} is not a route of this site.`, hint });
    return;
  }
  const flag = findOff(subject, route.flags);
  if (flag) {
    const message = `${quote(wanted)} leads nowhere, because the flag "${flag}" is off.`;
    warn(path, { code: 'flag-off', message, hint: 'Turn the flag on, or change the link.' });
  }
  const vendorCode = searchParams.get('vassalage');
  if (vendorCode) checkVendorCode(subject, path, vendorCode);
}

function checkLink(subject: Subject, path: string, link = ''): void {
  if (link.startsWith('/')) checkRoute(subject, path, link);
  if (link.startsWith('game:')) checkVendorCode(subject, path, link.slice('game:'.length, link.indexOf('/')));
  if (!link.startsWith('promotion:') || !subject.isSound('server.content.promotions')) return;
  const key = link.slice('promotion:'.length);
  const keys = (subject.config.server?.content?.promotions ?? []).map((promotion) => promotion.key);
  if (keys.includes(key)) return;
  const hint = didYouMean(key, keys, 'Add it to "server.content.promotions".');
  subject.error(path, {
    code: 'unknown-promotion',
    message: `No promotion has the key ${quote(key)}.`,
    hint,
  });
}

export function checkLinks(subject: Subject): void {
  const { menus, hero, server } = subject.config;
  for (const menu of allMenuNames) {
    for (const [index, entry] of (menus?.[menu] ?? []).entries()) {
      if (typeof entry === 'object') checkLink(subject, `menus.${menu}[${index}].href`, entry.href);
    }
  }
  if (typeof hero === 'object') checkLink(subject, 'hero.action.href', hero.action?.href);
  for (const [index, { link }] of (server?.content?.banners ?? []).entries()) {
    checkLink(subject, `server.content.banners[${index}].link`, link);
  }
}

import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { staffPath } from '../../schemas/staff/declare.ts';
import type { DemoLogin } from '../../server/modules/members/demo-accounts.ts';
import { findSite } from '../../server/sites/find-site.ts';
import { type HostedSite, localHostOf } from '../../server/sites/hosted-site.ts';
import type { Outcome } from '../command.ts';
import { hasErrors } from '../diagnostics/diagnostic.ts';
import { printable } from '../diagnostics/format.ts';
import { countOf } from '../diagnostics/wording.ts';
import { type Brand, type Roster, hostingOf } from './roster.ts';

const everyAddress = new Set(['0.0.0.0', '::']);
const thisMachine = new Set(['127.0.0.1', '::1', 'localhost']);

/** The addresses by which another device reaches a server that listens on `host`. */
function networkHosts(host: string): string[] {
  if (thisMachine.has(host)) return [];
  if (!everyAddress.has(host)) return [isIPv6(host) ? `[${host}]` : host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

function urlOf(site: HostedSite, port: number): string {
  return `http://${localHostOf(site.merchant.id)}:${port}${site.manifest.basePath}`;
}

function describeDemoLogin({ accounts, staff, password = 'as in LIVERY_DEMO_PASSWORD' }: DemoLogin): string {
  return (
    `\n  Demo accounts  ${accounts.join(', ')}\n  Demo staff     ${staff.join(', ')}\n` +
    `  Password       ${password}\n`
  );
}

/** What a server that has started says: where each brand answers. */
export function describeAddresses(
  roster: Roster,
  host: string,
  port: number,
  demoLogin: DemoLogin | undefined,
  staffHost?: string,
): Pick<Outcome, 'text' | 'data'> {
  const { brands } = roster;
  const hosting = hostingOf(roster);
  const { sites } = hosting;
  const ownHost = everyAddress.has(host) ? '127.0.0.1' : host;
  const url = `http://${isIPv6(ownHost) ? `[${ownHost}]` : ownHost}:${port}/`;

  const rows = sites.map((site): [string, string] => {
    const { name, domains } = site.merchant;
    return [
      printable(name),
      `${urlOf(site, port)}${domains.length > 0 ? `  (and ${domains.join(', ')})` : ''}`,
    ];
  });
  if (sites.length > 1 && findSite(hosting, 'localhost', '/').kind === 'brand-list') {
    rows.push(['All demos', `http://localhost:${port}/`]);
  }
  for (const address of networkHosts(host)) {
    if ('site' in findSite(hosting, address, '/'))
      rows.push(['On your network', `http://${address}:${port}/`]);
  }
  if (sites.length === 0) rows.push(['API', `${url}wps/`]);
  const staffUrl = new URL(`${staffPath}/`, url);
  if (staffHost) staffUrl.hostname = staffHost;
  rows.push(['Staff console', staffUrl.href]);

  const width = Math.max(...rows.map(([label]) => label.length));
  const table = rows.map(([label, address]) => `  ${label.padEnd(width)}  ${address}`).join('\n');
  const logins = demoLogin ? describeDemoLogin(demoLogin) : '';
  return {
    text: `\nServing ${countOf(brands.length, 'brand')}. Press Ctrl-C to stop.\n\n${table}\n${logins}`,
    data: {
      host,
      port,
      url,
      staffUrl: staffUrl.href,
      demoLogin,
      merchants: brands.map(({ merchant: { id, name, domains }, site }) => {
        return { id, name, domains, url: site ? urlOf(site, port) : null };
      }),
    },
  };
}

/** What a server says after a reload: a line for each brand that is new, rebuilt or gone. */
export function describeChanges(before: Roster, after: Roster, port: number, apiOnly: boolean): string {
  const find = ({ brands }: Roster, id: string): Brand | undefined =>
    brands.find(({ merchant }) => merchant.id === id);
  const taken = after.brands.flatMap(({ merchant, site }) => {
    const old = find(before, merchant.id);
    if (!site && !apiOnly) return hasErrors(after.diagnostics) ? `No site to serve for ${merchant.id}` : [];
    if (after.failed.includes(merchant.id))
      return old && hasErrors(after.diagnostics)
        ? `Still serving the last good config of ${merchant.id}`
        : [];
    const isSame = site
      ? site.manifest.configHash === old?.site?.manifest.configHash
      : merchant === old?.merchant;
    return isSame && !before.failed.includes(merchant.id)
      ? []
      : `${old ? 'Reloaded' : 'Added'} ${merchant.id}${site ? `: ${urlOf(site, port)}` : ''}`;
  });
  const gone = before.brands.filter(({ merchant }) => !find(after, merchant.id));
  return [...taken, ...gone.map(({ merchant }) => `Stopped serving ${merchant.id}`)].join('\n');
}

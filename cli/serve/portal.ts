import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { siteManifestFile } from '../../schemas/page.ts';
import { ServerError } from '../../server/problem.ts';
import type { ServedMerchant } from '../../server/seeding/seed-part.ts';
import type { HostedSite } from '../../server/sites/hosted-site.ts';
import { serveSites } from '../../server/sites/serve-sites.ts';
import { serveStaffConsole } from '../../server/sites/staff-console.ts';
import { startServer } from '../../server/start.ts';
import type { CommandContext } from '../command.ts';
import { DiagnosticError } from '../diagnostics/diagnostic.ts';
import { explainFailure } from '../diagnostics/explain-failure.ts';
import { packageRoot } from '../package-root.ts';
import { describeAddresses, describeChanges } from './addresses.ts';
import { admit } from './admit.ts';
import { checkAddress } from './listen.ts';
import type { LiveReload } from './live-reload.ts';
import {
  type Refresh,
  type Roster,
  attachSites,
  emptyRoster,
  mergeRosters,
  readRoster,
  hostingOf,
} from './roster.ts';
import type { Settings } from './settings.ts';
import { staffConsole } from './staff-console.ts';
import { type Stamps, differences, stampAll, stampOf } from './watch.ts';

/** A server with its brands, which follows their builds. */
export interface Portal {
  roster: () => Roster;
  /** Reads every config again, builds what is stale, and reports. A brand that fails stays as it was. */
  refresh: () => Promise<void>;
  /** Takes the builds that another process has made. */
  takeBuilds: () => Promise<void>;
  close: () => Promise<void>;
}

async function stampBuilds(outDir: string): Promise<Stamps> {
  // With no folder there are no builds yet.
  const ids = await readdir(outDir).catch(() => []);
  return stampAll(ids, (id) => join(outDir, id, siteManifestFile));
}

function merchantsOf({ brands }: Roster): ServedMerchant[] {
  return brands.map(({ merchant }) => merchant);
}

/** Builds, starts the server and reports its addresses. With `dev`, it starts even if every config is broken. */
export async function openPortal(
  settings: Settings,
  context: CommandContext,
  dev?: LiveReload,
): Promise<Portal> {
  const { host, port, dataDir, databaseUrl, outDir, apiOnly, build } = settings;
  const staff = staffConsole(process.env);
  await checkAddress(host, port);

  let roster = emptyRoster;
  let hosting = hostingOf(roster);
  let builds = await stampBuilds(outDir);
  // Reloads take turns, and none runs before the server is up.
  let begin = (): void => {};
  let turn = new Promise<void>((resolve) => (begin = resolve));
  let nextLook: Promise<void> | undefined;

  async function gather(refresh: Refresh): Promise<Roster> {
    const merged = mergeRosters(roster, await readRoster(settings, context, refresh), refresh);
    // So that our own builds are not taken for another process's.
    if (refresh.build) builds = await stampBuilds(outDir);
    return apiOnly ? merged : attachSites(merged, context.root, outDir, refresh);
  }

  function adopt(next: Roster): void {
    roster = next;
    hosting = hostingOf(next);
    dev?.publish(next);
  }

  async function reload(refresh: Refresh): Promise<void> {
    const before = roster;
    try {
      const admitted = await admit(await gather(refresh), before.brands, async (offered) => {
        return { warnings: await server.reload(merchantsOf(offered)) };
      });
      adopt(admitted.roster);
      context.report({
        diagnostics: roster.diagnostics,
        text: describeChanges(before, roster, server.port, apiOnly),
      });
    } catch (error) {
      if (!context.signal.aborted) context.report({ diagnostics: explainFailure(error, context.root) });
    }
  }

  async function lookForBuilds(): Promise<void> {
    nextLook = undefined;
    const now = await stampBuilds(outDir);
    const only = differences(builds, now);
    // The overlay of `dev` needs every brand's errors, and not only these.
    if (only.length > 0) await reload(dev ? { build: false } : { build: false, only });
    builds = now;
  }

  /** Callers share a look that has not begun, so a crowd of requests costs one. */
  function takeBuilds(): Promise<void> {
    nextLook ??= turn = turn.then(lookForBuilds);
    return nextLook;
  }

  async function catchUp(site: HostedSite | undefined): Promise<void> {
    const isCurrent =
      site && builds.get(site.merchant.id) === (await stampOf(join(site.dir, siteManifestFile)));
    if (!isCurrent) await takeBuilds();
  }

  function extend(app: FastifyInstance): void {
    serveStaffConsole(app, staff);
    if (apiOnly) return;
    dev?.register(app);
    serveSites(app, {
      hosting: () => hosting,
      catchUp,
      staffHost: staff.host,
      rewritePage: dev?.rewritePage,
    });
  }

  const { roster: first, answer: server } = await admit(await gather({ build }), [], async (offered) => {
    const hasWork = (apiOnly ? offered.brands : hostingOf(offered).sites).length > 0;
    if (!hasWork && !(dev && offered.failed.length > 0)) throw new DiagnosticError(offered.diagnostics);
    const merchants = merchantsOf(offered);
    // Another program can take the port during the build, and again while the database starts.
    await checkAddress(host, port);
    try {
      return await startServer({
        merchants,
        host,
        port,
        dataDir,
        databaseUrl,
        extend,
        sandbox: { assetsDir: join(packageRoot, 'dist/sandbox') },
        progress: context.progress,
      });
    } catch (error) {
      if (error instanceof ServerError && error.problems[0]?.code === 'cannot-listen')
        await checkAddress(host, port);
      throw error;
    }
  });
  adopt(first);
  begin();
  if (context.signal.aborted) {
    await server.close();
    context.signal.throwIfAborted();
  }
  context.report({
    diagnostics: roster.diagnostics,
    ...describeAddresses(roster, host, server.port, server.demoLogin, staff.host),
  });

  return {
    roster: () => roster,
    refresh: () => (turn = turn.then(() => reload({ build }))),
    takeBuilds,
    async close() {
      await turn;
      await server.close();
    },
  };
}

import type { FastifyInstance } from 'fastify';
import { Afterwards } from './api/afterwards.ts';
import { loadEncryption } from './api/encryption.ts';
import type { ProxySettings } from './api/proxy.ts';
import { readStaffHost } from './api/staff/host.ts';
import { createApp } from './app.ts';
import type { Services } from './db/tables.ts';
import { type HostedSandbox, type SandboxOptions, hostSandbox } from './demo/sandbox-host.ts';
import { repeatJobs } from './jobs.ts';
import { loopbackOf } from './loopback.ts';
import { CatalogueCache } from './modules/catalogue/cache.ts';
import { checkFrozen } from './modules/ledger/frozen.ts';
import { DemoAccounts, type DemoLogin } from './modules/members/demo-accounts.ts';
import { Directory } from './modules/merchants/directory.ts';
import { linkReferral } from './modules/referral/link.ts';
import { checkStaffAccess } from './modules/staff/check-access.ts';
import { checkCountrySource } from './modules/status/region.ts';
import { grantOpeningFunds } from './modules/wallet/opening-grant.ts';
import type { Operation } from './operation/operation.ts';
import { type Problem, refuseErrors } from './problem.ts';
import { Payments } from './providers/payments/payments.ts';
import { loadSandboxSecret, sandboxPayments } from './providers/payments/sandbox.ts';
import { Providers } from './providers/providers.ts';
import { Vendors } from './providers/vendors/vendors.ts';
import type { ServedMerchant } from './seeding/seed-part.ts';
import { checkSeed, seedMerchant, warnOfDrift } from './seeding/seed.ts';

/** The API on an open database. It has no port, so tests drive it with `app.inject`. */
export interface Platform {
  app: FastifyInstance;
  vendors: Vendors;
  sandbox: HostedSandbox;
  /** Serves exactly these merchants from now on, and gives warnings. After a refusal it serves what it did. */
  load: (merchants: readonly ServedMerchant[]) => Promise<Problem[]>;
  /** Undefined until a demo merchant is loaded. */
  demoLogin: () => DemoLogin | undefined;
  /** Resolves once the work that follows an answer, such as a mail, is done. */
  settled: () => Promise<void>;
}

export async function createPlatform(
  options: Services & {
    proxy: ProxySettings;
    operation: Operation;
    /** The `LIVERY_*` settings. */
    environment?: NodeJS.ProcessEnv;
    sandbox?: SandboxOptions | undefined;
  },
): Promise<Platform> {
  const { db, clock, operation, environment = {} } = options;
  const { onError } = operation;
  const directory = new Directory();
  const providers = new Providers(environment, onError);
  const afterwards = new Afterwards(onError);
  const encryption = await loadEncryption(options.db);
  const demoAccounts = new DemoAccounts(options, environment.LIVERY_DEMO_PASSWORD);
  const loopback = (): string => loopbackOf(app.server);
  const vendors = new Vendors({ db, environment, onError, loopback });
  const paymentSecret = await loadSandboxSecret(db);
  const payments = new Payments({ environment, onError, sandbox: sandboxPayments(paymentSecret) });
  const catalogues = new CatalogueCache();
  const staffHost = readStaffHost(environment);
  const app = await createApp({
    ...options,
    onError,
    directory,
    encryption,
    afterwards,
    providers,
    vendors,
    payments,
    async onLogin(scope, member) {
      await grantOpeningFunds(scope, member);
      await linkReferral(scope, member);
    },
    catalogues,
    staffHost,
  });
  const sandbox = await hostSandbox(
    app,
    { db, clock, directory, catalogues, vendors, loopback, onError, paymentSecret },
    options.sandbox,
  );
  const settled = (): Promise<void> => afterwards.settled();
  app.addHook('onClose', settled);
  repeatJobs(app, { db, clock, payments }, directory, operation);

  async function load(merchants: readonly ServedMerchant[]): Promise<Problem[]> {
    refuseErrors(merchants.flatMap(checkSeed));
    refuseErrors((await Promise.all(merchants.map((merchant) => checkFrozen(db, merchant)))).flat());
    const connections = vendors.plan(merchants);
    const outside = await providers.prepare(merchants);
    const cashiers = await payments.prepare(merchants);
    const problems = [...outside.warnings, ...cashiers.warnings];
    for (const merchant of merchants) {
      const { isNew, drift, warnings } = await seedMerchant(options, merchant, 'start');
      if (!isNew) problems.push(...drift.map((part) => warnOfDrift(merchant.id, part)));
      problems.push(...warnings, ...checkCountrySource(merchant, options.proxy));
    }
    problems.push(...(await checkStaffAccess(db, merchants, staffHost)));
    await demoAccounts.seed(merchants);
    outside.adopt();
    cashiers.adopt();
    vendors.replace(connections);
    // The seed's games are in the database now, and need not stay in memory.
    directory.replace(merchants.map((merchant) => ({ ...merchant, games: undefined })));
    sandbox.reload();
    return problems;
  }

  return { app, vendors, sandbox, load, settled, demoLogin: () => demoAccounts.login };
}

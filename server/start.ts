import type { FastifyInstance } from 'fastify';
import { readProxySettings } from './api/proxy.ts';
import type { DemoLogin } from './modules/members/demo-accounts.ts';
import type { SandboxOptions } from './demo/sandbox-host.ts';
import { createOperation } from './operation/operation.ts';
import { stopServing } from './operation/stop.ts';
import { createPlatform } from './platform.ts';
import { type Problem, messageOf, refusal, refuseErrors } from './problem.ts';
import type { ServedMerchant } from './seeding/seed-part.ts';
import { type StoreOptions, checkStore, openStore } from './store.ts';

export interface ServerOptions extends StoreOptions {
  merchants: readonly ServedMerchant[];
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** Adds routes and a not-found handler for the paths outside the API, before the server listens. */
  extend?: (app: FastifyInstance) => unknown;
  /** Where the `LIVERY_*` settings come from; `process.env` by default. */
  environment?: NodeJS.ProcessEnv;
  sandbox?: SandboxOptions;
}

export interface RunningServer {
  port: number;
  /** What the start found: drift, vendors without games and the like. */
  warnings: Problem[];
  /** Undefined without a demo merchant. */
  demoLogin: DemoLogin | undefined;
  /** Follows changed configs with the database kept, and gives warnings. After a refusal it serves what it did. */
  reload: (merchants: readonly ServedMerchant[]) => Promise<Problem[]>;
  close: () => Promise<void>;
}

async function listen(app: FastifyInstance, host: string, port: number): Promise<number> {
  // A plugin's failure is a bug, and must not read as a wrong address.
  await app.ready();
  await app.listen({ host, port }).catch((error: unknown) => {
    const message = `Cannot listen on port ${port} of ${host}: ${messageOf(error)}.`;
    throw refusal('cannot-listen', message, 'Choose another address with --host or --port.');
  });
  const address = app.server.address();
  return typeof address === 'object' && address ? address.port : port;
}

/** Opens the store, seeds new merchants and listens. An operator's mistake is thrown as a `ServerError`. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { merchants, databaseUrl, environment = process.env, onError } = options;
  const proxy = readProxySettings(environment);
  const operation = await createOperation(environment, onError && { failure: onError });
  refuseErrors(checkStore(merchants, databaseUrl));
  let reloadServed: (() => Promise<unknown>) | undefined;
  const store = await openStore({
    ...options,
    onError: operation.onError,
    afterRestore: async () => reloadServed?.(),
  });
  try {
    const { app, load, demoLogin } = await createPlatform({
      db: store.db,
      clock: store.clock,
      sandbox: options.sandbox,
      proxy,
      operation,
      environment,
    });
    const warnings = await load(merchants);
    await options.extend?.(app);
    const port = await listen(app, options.host, options.port);

    // Reloads take turns, so that the last one asked for is the one that stands.
    let lastReload: Promise<unknown> = Promise.resolve();
    let served = merchants;
    const reload = (changed?: readonly ServedMerchant[]): Promise<Problem[]> => {
      const result = lastReload.then(async () => {
        refuseErrors(checkStore(changed ?? served, databaseUrl));
        const problems = await load(changed ?? served);
        served = changed ?? served;
        return problems;
      });
      lastReload = Promise.allSettled([result]);
      return result;
    };
    reloadServed = reload;

    let closed: Promise<void> | undefined;
    const close = async (): Promise<void> => {
      await operation.drain();
      await stopServing(app);
      await lastReload;
      await store.close();
    };
    return { port, warnings, demoLogin: demoLogin(), reload, close: () => (closed ??= close()) };
  } catch (error) {
    await store.close();
    throw error;
  }
}

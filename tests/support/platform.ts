// The API on the prepared database, called through `inject`, with a new merchant for each test.
import { Ajv, type ValidateFunction } from 'ajv';
import type { InjectOptions } from 'fastify';
import { afterAll, afterEach, expect } from 'vitest';
import { type CallName, type CallReply, calls } from '../../schemas/api/calls.ts';
import type { FailureDetails } from '../../schemas/api/declare.ts';
import type { CatalogueGame } from '../../schemas/catalogue.ts';
import { readProxySettings } from '../../server/api/proxy.ts';
import type { SandboxOptions } from '../../server/demo/sandbox-host.ts';
import { createOperation } from '../../server/operation/operation.ts';
import { createPlatform } from '../../server/platform.ts';
import type { ServedMerchant } from '../../server/seeding/seed-part.ts';
import { openStore } from '../../server/store.ts';
import { demoPassword } from './accounts.ts';
import { prepareDatabase } from './database.ts';
import type { MerchantConfig } from './merchant-files.ts';
import { memberTools } from './members.ts';
import { resolveMerchant } from './resolve-merchant.ts';
import { staffTools } from './staff.ts';

/** Calls come through this proxy, from Malta, unless a test says otherwise. */
export const proxyAddress = '10.0.0.7';
const environment = {
  LIVERY_TRUST_PROXY: '10.0.0.0/8',
  LIVERY_COUNTRY_HEADER: 'CF-IPCountry',
  LIVERY_DEMO_PASSWORD: demoPassword,
};

export const testTime = new Date('2030-01-15T12:00:00Z');

const replyChecks = new Map<CallName, ValidateFunction>();

function expectDeclaredReply(name: CallName, value: unknown) {
  const isValid = replyChecks.get(name) ?? new Ajv().compile(calls[name].reply);
  replyChecks.set(name, isValid);
  expect(isValid(value) || isValid.errors, `the reply of ${name}`).toBe(true);
}

/** Call it once, at the top of a test file. A test fails if the server logs a failure that it leaves in `errors`. */
export async function openPlatform(settings: NodeJS.ProcessEnv = {}, sandboxOptions?: SandboxOptions) {
  const database = await prepareDatabase();
  const errors: unknown[] = [];
  const onError = (error: unknown) => errors.push(error);
  let now = testTime;
  const store = await openStore({ ...database, clock: () => now, onError });
  const services = { db: store.db, clock: store.clock };
  const { app, vendors, sandbox, load, settled } = await createPlatform({
    ...services,
    proxy: readProxySettings(environment),
    operation: await createOperation(settings, { failure: onError }),
    environment: { ...environment, ...settings },
    sandbox: sandboxOptions,
  });
  const served = new Map<string, ServedMerchant>();
  let merchantCount = 0;

  afterEach(async () => {
    await settled();
    now = testTime;
    served.clear();
    const logged = errors.splice(0);
    if (logged.length > 0) throw new AggregateError(logged, 'The server logged failures');
  });
  afterAll(async () => {
    await app.close();
    await store.close();
    await database.dispose();
  });

  /** Starts a merchant. `games` stands for its `server.catalog`. */
  async function brand(
    config: MerchantConfig = {},
    games?: CatalogueGame[],
    id = `brand-${++merchantCount}`,
  ) {
    const merchant = { ...(await resolveMerchant(id, config)), games };
    served.set(id, merchant);
    const warnings = (await load([...served.values()])).filter(({ merchantId }) => merchantId === id);

    const request = (name: CallName, fields: Record<string, unknown> = {}, options: InjectOptions = {}) => {
      const { method, path } = calls[name];
      const input = method === 'GET' ? { query: fields as Record<string, string> } : { payload: fields };
      return app.inject({
        method,
        url: path,
        remoteAddress: proxyAddress,
        ...input,
        ...options,
        headers: { merchant: id, 'cf-ipcountry': 'MT', ...options.headers },
      });
    };
    return {
      id,
      merchant,
      warnings,
      request,
      ...memberTools({ ...services, merchant }),
      ...staffTools(app, { ...services, merchant }),
      /** The envelope of a call that must fail. */
      async refusal(name: CallName, fields: Record<string, unknown> = {}, options?: InjectOptions) {
        const envelope = (await request(name, fields, options)).json();
        expect(envelope).toMatchObject({ success: false });
        return envelope as { errorCode: string; message: string; value: FailureDetails };
      },
      /** The value of a call that must succeed, and answer as it is declared. */
      async call<Name extends CallName>(
        name: Name,
        fields: Record<string, unknown> = {},
        options?: InjectOptions,
      ) {
        const envelope = (await request(name, fields, options)).json();
        expect(envelope).toMatchObject({ success: true });
        expectDeclaredReply(name, envelope.value);
        return envelope.value as CallReply<Name>;
      },
      /** The same merchant with another config, and the database kept. */
      restart: (changed: MerchantConfig, changedGames?: CatalogueGame[]) => brand(changed, changedGames, id),
    };
  }

  /** Moves the server's clock. Each test starts at `testTime`. */
  function advance(delayMs: number) {
    now = new Date(now.getTime() + delayMs);
  }

  return { app, vendors, sandbox, services, errors, brand, advance, settled };
}

export type TestBrand = Awaited<ReturnType<Awaited<ReturnType<typeof openPlatform>>['brand']>>;

/** A response in short, such as `200 ok` or `401 login-required`. */
export async function outcome(response: Promise<{ statusCode: number; json: () => { errorCode?: string } }>) {
  const { statusCode, json } = await response;
  return `${statusCode} ${json().errorCode ?? 'ok'}`;
}

import { readProxySettings } from '../../server/api/proxy.ts';
import type { Services } from '../../server/db/tables.ts';
import { createOperation } from '../../server/operation/operation.ts';
import { createPlatform } from '../../server/platform.ts';

/** The API on a database that a test has open, with nothing in memory. */
export async function platformOn(
  services: Services,
  failure: (error: unknown) => unknown,
  environment: NodeJS.ProcessEnv = {},
) {
  const operation = await createOperation(environment, { failure });
  return createPlatform({ ...services, environment, operation, proxy: readProxySettings(environment) });
}

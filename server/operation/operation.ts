// What a load balancer and a monitor see of one server process.
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../db/tables.ts';
import { type Log, type OnError, createLog } from './log.ts';
import { type Metrics, createMetrics } from './metrics.ts';
import { limitRequests } from './rate-limit.ts';
import { readOperationSettings } from './settings.ts';
import { endConnectionsWhenStopping } from './stop.ts';

export interface Operation {
  onError: OnError;
  metrics: Metrics | undefined;
  /** Before any other route, since its hooks reach only those that follow. */
  register: (app: FastifyInstance, services: Services) => void;
  /** Reports the server as not ready, and waits for the load balancer to notice. */
  drain: () => Promise<void>;
  isDraining: () => boolean;
}

export async function createOperation(
  environment: NodeJS.ProcessEnv,
  ownLog: Partial<Log> = {},
): Promise<Operation> {
  const { logsRequests, metricsToken, requestsPerMinute, drainMs } = readOperationSettings(environment);
  const log = { ...createLog(environment), ...ownLog };
  const metrics = metricsToken === undefined ? undefined : await createMetrics(metricsToken);
  let isDraining = false;
  const onError: OnError = (error, origin) => {
    metrics?.countFailure();
    log.failure(error, origin);
  };

  function register(app: FastifyInstance, services: Services): void {
    app.addHook('onRequest', (request, reply, done) => {
      reply.header('X-Request-Id', request.id);
      done();
    });
    endConnectionsWhenStopping(app);
    if (requestsPerMinute > 0) limitRequests(app, services.clock, requestsPerMinute);
    if (logsRequests) {
      app.addHook('onResponse', (request, reply, done) => {
        log.request(request, reply);
        done();
      });
    }
    metrics?.register(app);
  }

  async function drain(): Promise<void> {
    isDraining = true;
    await sleep(drainMs);
  }

  return { onError, metrics, register, drain, isDraining: () => isDraining };
}

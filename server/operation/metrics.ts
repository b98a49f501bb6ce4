import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { hashToken } from '../modules/sessions/tokens.ts';
import { routeOf } from './log.ts';

export interface Metrics {
  /** Measures every route that is added after it, and adds `GET /metrics`. */
  register: (app: FastifyInstance) => void;
  countFailure: () => void;
  /** Starts a job's clock, so that one which never succeeds grows old too. */
  expectJob: (job: string) => void;
  countJob: (job: string, seconds: number, hasFailed: boolean) => void;
}

export async function createMetrics(token: string): Promise<Metrics> {
  const { Counter, Gauge, Histogram, Registry, collectDefaultMetrics } = await import('prom-client');
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const requests = new Histogram({
    name: 'livery_request_duration_seconds',
    help: 'The time to answer a request',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.025, 0.1, 0.25, 1, 5],
    registers,
  });
  const failures = new Counter({
    name: 'livery_failures_total',
    help: 'Failures that are no caller’s fault. Each has a line in the log',
    registers,
  });
  const byJob = { labelNames: ['task'], registers };
  const jobSeconds = new Gauge({ name: 'livery_job_duration_seconds', help: 'A job’s last run', ...byJob });
  const jobSuccess = new Gauge({
    name: 'livery_job_last_success_timestamp_seconds',
    help: 'When a job last ran without a failure, or else when the server started',
    ...byJob,
  });
  const expected = Buffer.from(hashToken(`Bearer ${token}`));

  return {
    register(app) {
      app.addHook('onResponse', (request, { statusCode, elapsedTime }, done) => {
        requests.observe(
          { method: request.method, route: routeOf(request), status: statusCode },
          elapsedTime / 1000,
        );
        done();
      });
      app.get('/metrics', async ({ headers }, reply) => {
        reply.header('Cache-Control', 'no-store');
        if (!timingSafeEqual(Buffer.from(hashToken(headers.authorization ?? '')), expected))
          return reply.code(401).header('WWW-Authenticate', 'Bearer').send('Send the metrics token.\n');
        return reply.type(register.contentType).send(await register.metrics());
      });
    },
    countFailure: () => failures.inc(),
    // Prometheus keeps the label `job` for itself.
    expectJob: (task) => jobSuccess.setToCurrentTime({ task }),
    countJob(task, seconds, hasFailed) {
      jobSeconds.set({ task }, seconds);
      if (!hasFailed) jobSuccess.setToCurrentTime({ task });
    },
  };
}

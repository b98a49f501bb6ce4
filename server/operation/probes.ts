import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Services } from '../db/tables.ts';
import type { Operation } from './operation.ts';

/** A probe is answered before its asker gives up, also when the database hangs. */
const timeoutMs = 5000;

export function registerProbes(
  api: FastifyInstance,
  { db }: Services,
  { onError, isDraining }: Operation,
): void {
  function isAnswering(): Promise<boolean> {
    const asked = sql`select 1`.execute(db).then(
      () => true,
      (error: unknown) => {
        onError(error);
        return false;
      },
    );
    return Promise.race([asked, sleep(timeoutMs, false, { ref: false })]);
  }

  const probes = {
    '/livez': () => Promise.resolve(true),
    '/healthz': isAnswering,
    '/readyz': async () => !isDraining() && (await isAnswering()),
  };
  for (const [path, ask] of Object.entries(probes)) {
    api.get(path, async (_request, reply) => {
      const ok = await ask();
      return reply.code(ok ? 200 : 503).send({ ok });
    });
  }
}

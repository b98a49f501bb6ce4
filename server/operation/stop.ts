import { Server } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

const lingerMs = 500;
const graceMs = 5000;

/** Before any route. Once the server has stopped listening, each reply ends its connection. */
export function endConnectionsWhenStopping(app: FastifyInstance): void {
  let hasListened = false;
  app.server.once('listening', () => (hasListened = true));
  app.addHook('onSend', (_request, reply, payload, done) => {
    if (hasListened && !app.server.listening) reply.header('Connection', 'close');
    done(null, payload);
  });
}

/**
 * HTTP's own `close` cuts idle connections at once, and with them a request that a proxy has just sent on one.
 * So only the listener closes first, and a busy proxy uses up the connections that it keeps.
 */
export async function stopServing(app: FastifyInstance): Promise<void> {
  const impatience = setTimeout(() => app.server.closeAllConnections(), graceMs);
  const allEnded = new Promise((resolve) => Server.prototype.close.call(app.server, resolve));
  await Promise.race([allEnded, sleep(lingerMs, undefined, { ref: false })]);
  await app.close();
  clearTimeout(impatience);
}

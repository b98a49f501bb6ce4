import Fastify, { type FastifyInstance } from 'fastify';
import type { ApiServices } from './api/admit.ts';
import { CallFailure, asFailure, sendFailure } from './api/failure.ts';
import { registerApi } from './api/register.ts';
import { registerStaffApi } from './api/staff/register.ts';
import type { CatalogueCache } from './modules/catalogue/cache.ts';
import { registerContentPictures } from './modules/content/pictures.ts';
import { registerPaymentCallbacks } from './modules/deposits/callbacks.ts';
import { registerSupportLinks } from './modules/status/support.ts';
import type { OnError } from './operation/log.ts';
import type { Operation } from './operation/operation.ts';
import { registerProbes } from './operation/probes.ts';
import { requestIdOf } from './operation/request-id.ts';
import { playerHandlers } from './player-handlers.ts';
import { registerHub88Wallet } from './providers/vendors/hub88/wallet-routes.ts';
import { staffHandlers } from './staff-handlers.ts';

export interface AppOptions extends ApiServices {
  catalogues: CatalogueCache;
  staffHost: string | undefined;
  /** Told of each failure that is the server's own. */
  onError: OnError;
  operation: Operation;
}

/** The API and the probes, not yet listening. */
export async function createApp(options: AppOptions): Promise<FastifyInstance> {
  const { catalogues, proxy, onError, operation } = options;
  const app = Fastify({
    trustProxy: proxy.trusts,
    genReqId: (request) => requestIdOf(request, proxy),
    bodyLimit: 64 * 1024,
    // Time for the largest upload on a line of 100 kbit/s.
    requestTimeout: 450_000,
    // A stopping server answers what still reaches it: a proxy would pass a 503 on to the player.
    return503OnClosing: false,
    frameworkErrors: (_error, request, reply) => {
      reply.header('X-Request-Id', request.id);
      void sendFailure(reply, new CallFailure('invalid-request', 'The address is not well formed.'));
    },
  });
  operation.register(app, options);
  // For the sites and the providers' routes. Fastify's own would send the error's text, and log nothing.
  app.setErrorHandler((error, request, reply) => {
    const failure = asFailure(error, request);
    if (failure) return reply.code(failure.status).type('text/plain').send(failure.message);
    onError(error, { requestId: request.id });
    return reply.code(500).type('text/plain').send('The server failed. Try again.');
  });

  await app.register(async (api) => {
    await registerApi(api, options, playerHandlers(catalogues), onError);
    registerContentPictures(api, options);
    registerSupportLinks(api, options);
    registerProbes(api, options, operation);
  });
  await app.register((api) => registerStaffApi(api, options, staffHandlers));
  await registerHub88Wallet(app, options);
  await registerPaymentCallbacks(app, options);
  return app;
}

import { constants } from 'node:zlib';
import compress from '@fastify/compress';
import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import { type CallName, type CallReply, type CallRequest, calls } from '../../schemas/api/calls.ts';
import type { Envelope } from '../../schemas/api/declare.ts';
import { keysOf } from '../../schemas/keys.ts';
import type { OnError } from '../operation/log.ts';
import { type ApiServices, admit } from './admit.ts';
import type { Handlers } from './context.ts';
import { CallFailure, asFailure, sendFailure } from './failure.ts';
import { registerFileBodies } from './file-body.ts';
import { registerFormBodies } from './form-body.ts';
import { readerOf } from './read-request.ts';

/** Every path under these answers with the envelope. All others are the sites'. */
const apiPrefixes = ['/wps/', '/lgw/', '/lotto/'];

export function registerCall<Name extends CallName>(
  api: FastifyInstance,
  services: ApiServices,
  name: Name,
  handler: Handlers[Name],
): void {
  const call = calls[name];
  const read = readerOf<CallRequest<Name>>(call, services.encryption);
  api.route({
    method: call.method,
    url: call.path,
    handler: async (request): Promise<Envelope<CallReply<Name>>> => {
      const context = await admit(services, call, request);
      return { success: true, value: await handler(await read(request), context), message: '' };
    },
  });
}

function registerNotFound(api: FastifyInstance): void {
  for (const prefix of apiPrefixes) {
    api.all(`${prefix}*`, (request, reply) => {
      const [path = ''] = request.url.split('?');
      const methods = Object.values(calls)
        .filter((call) => call.path === path)
        .map((call) => call.method)
        .join(', ');
      if (!methods) throw new CallFailure('not-found', `There is no call ${path.slice(0, 200)}.`);
      reply.header('Allow', methods);
      throw new CallFailure(
        'invalid-request',
        `${path} takes ${methods}, not ${request.method}.`,
        undefined,
        405,
      );
    });
  }
}

/** What the players' calls and the staff's have in common: headers, compression and the envelope of a failure. */
export async function prepareReplies(api: FastifyInstance, onError: OnError): Promise<void> {
  await api.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] },
    },
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    // It binds the whole host for months, so it is for whoever ends TLS to send.
    strictTransportSecurity: false,
  });
  await api.register(compress, {
    encodings: ['br', 'gzip'],
    globalDecompression: false,
    brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } },
  });
  api.addHook('onRequest', async (_request, reply) => {
    reply.header('Cache-Control', 'no-store');
  });
  api.setErrorHandler((error, request, reply) => {
    const failure = asFailure(error, request);
    if (!failure) onError(error, { requestId: request.id });
    return sendFailure(reply, failure ?? new CallFailure('internal', 'The server failed. Try again.'));
  });
}

/** Sets up the API in a scope of its own, so that none of its headers reach a site's pages. */
export async function registerApi(
  api: FastifyInstance,
  services: ApiServices,
  handlers: Handlers,
  onError: OnError,
): Promise<void> {
  await prepareReplies(api, onError);
  // Any origin may call: no cookie is used, and a page on an unregistered host must be able to learn that it is.
  await api.register(cors, {
    origin: '*',
    methods: ['GET', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: ['X-Request-Id'],
    maxAge: 86_400,
    strictPreflight: false,
  });
  registerFormBodies(api);
  registerFileBodies(api);

  for (const name of keysOf(calls)) registerCall(api, services, name, handlers[name]);
  registerNotFound(api);
}

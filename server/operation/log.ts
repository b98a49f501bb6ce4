// A line names its fields one by one. No header, query or body is among them, and so no token or password.
import { unescape } from 'node:querystring';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type DestinationStream, pino } from 'pino';
import { codeOf, messageOf } from '../problem.ts';

/** Where a failure happened. */
export type Origin = { requestId: string } | { job: string };
export type OnError = (error: unknown, origin?: Origin) => void;

export interface Log {
  failure: OnError;
  request: (request: FastifyRequest, reply: FastifyReply) => void;
}

const shortestSecret = 8;

/** A library or an adapter may quote one of these in its error. */
function secretsIn(environment: NodeJS.ProcessEnv): string[] {
  return Object.entries(environment)
    .flatMap(([name, value = '']) => {
      if (/^(?:LIVERY_.*|DATABASE)_URL$/.test(name)) {
        const password = /:\/\/[^:/]*:([^/]+)@/.exec(value)?.[1] ?? '';
        return [password, unescape(password)];
      }
      return /^LIVERY_.*(?:TOKEN|SECRET|KEY|PASSWORD)$/.test(name) ? value.trim() : [];
    })
    .filter((secret) => secret.length >= shortestSecret);
}

/** The route's pattern, since a path can hold a player's text or a one-use link. */
export function routeOf(request: FastifyRequest): string {
  return request.routeOptions.url ?? 'site';
}

export function createLog(
  environment: NodeJS.ProcessEnv,
  destination: DestinationStream = process.stderr,
): Log {
  const secrets = secretsIn(environment);
  const mask = (text: string): string =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
  const formatters = { level: (level: string) => ({ level }) };
  const logger = pino({ formatters, timestamp: pino.stdTimeFunctions.isoTime }, destination);
  return {
    // A database error's other fields quote whole rows.
    failure(error, origin) {
      const [stack, cause] = error instanceof Error ? [error.stack, error.cause] : [];
      const details = {
        code: codeOf(error),
        stack: stack && mask(stack),
        cause: cause && mask(messageOf(cause)),
      };
      logger.error({ ...origin, ...details }, mask(messageOf(error)));
    },
    request(request, { statusCode, elapsedTime }) {
      const { id, method, hostname, ip } = request;
      const line = { requestId: id, method, host: hostname, route: routeOf(request), ip };
      logger.info({ ...line, status: statusCode, durationMs: Math.round(elapsedTime) }, 'request');
    },
  };
}

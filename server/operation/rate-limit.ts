// The limit on all requests. It counts in memory, because a flood must be refused without the database.
import type { FastifyInstance } from 'fastify';
import { CallFailure, sendFailure } from '../api/failure.ts';
import { ipOf } from '../api/proxy.ts';
import type { Clock } from '../clock.ts';
import { addressOf } from '../modules/verification/limits.ts';
import { plainPage, plainPageHeaders } from '../sites/plain-page.ts';

const minuteMs = 60_000;
/** A vendor sends the bets of all players from a few addresses. */
const vendorFactor = 100;

export function limitRequests(app: FastifyInstance, clock: Clock, perMinute: number): void {
  const counts = new Map<string, number>();
  let minute = 0;
  app.addHook('onRequest', (request, reply, done) => {
    const ip = ipOf(request);
    // The sandbox calls from this machine, and so does every visitor behind a local proxy that is not trusted.
    if (ip === '::1' || ip.startsWith('127.')) return done();
    const now = clock().getTime();
    if (Math.floor(now / minuteMs) !== minute) counts.clear();
    minute = Math.floor(now / minuteMs);

    const isVendor = request.routeOptions.url?.startsWith('/vendor/') ?? false;
    const [key, most] = [
      `${isVendor} ${addressOf({ visitor: { ip } })}`,
      perMinute * (isVendor ? vendorFactor : 1),
    ];
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count <= most) return done();

    const retryAfterSeconds = Math.ceil((minuteMs - (now % minuteMs)) / 1000);
    const message = `This address has sent over ${most} requests in a minute. Try again in ${retryAfterSeconds} s.`;
    reply.headers({ 'Access-Control-Allow-Origin': '*', 'Cache-Control': 'no-store' });
    if (request.headers.accept?.startsWith('text/html')) {
      reply.code(429).headers({ ...plainPageHeaders, 'Retry-After': retryAfterSeconds });
      void reply.type('text/html; charset=utf-8').send(plainPage('Too many requests', `<p>${message}</p>`));
    } else void sendFailure(reply, new CallFailure('rate-limited', message, { retryAfterSeconds }));
  });
}

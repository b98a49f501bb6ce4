import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { ProxySettings } from '../api/proxy.ts';

/** A trusted proxy's id is kept, so that its log and ours can be joined. */
export function requestIdOf({ headers, socket }: IncomingMessage, { trusts }: ProxySettings): string {
  const given = String(headers['x-request-id'] ?? '');
  return /^[\w-]{8,64}$/.test(given) && trusts(socket.remoteAddress ?? '', 0) ? given : randomUUID();
}

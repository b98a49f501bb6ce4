import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply } from 'fastify';
import { isOneOf } from '../../schemas/keys.ts';
import { type Content, type ContentCache, encodings } from './content-cache.ts';
import type { SiteFile } from './site-files.ts';

/** Below this, compressing saves less than its header costs. */
const minCompressedBytes = 256;
const compressible = /^(text\/|application\/|image\/svg)/;
const couldRunScript = /html|xml/;

/** An operator's SVG or HTML fragment, opened by its own address, shows but runs and fetches nothing. */
const inertPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox";

/** Sends a file in the best encoding that the browser takes, or 304 if it has it already. */
export async function sendContent(
  reply: FastifyReply,
  cache: ContentCache,
  { contentType, role }: Omit<SiteFile, 'name'>,
  content: Content,
): Promise<FastifyReply> {
  const { 'accept-encoding': accepted = '', 'if-none-match': held = '' } = reply.request.headers;
  // Weak, because the same tag stands for every encoding.
  reply
    .header('etag', `W/"${content.digest}"`)
    .header('cache-control', role === 'asset' ? 'public, max-age=31536000, immutable' : 'no-cache')
    .header('vary', 'accept-encoding')
    .header('x-content-type-options', 'nosniff');
  if (role !== 'page' && couldRunScript.test(contentType))
    reply.header('content-security-policy', inertPolicy);
  if (reply.statusCode === 200 && held.includes(`"${content.digest}"`)) return reply.code(304).send();

  reply.type(contentType);
  const worthIt = compressible.test(contentType) && content.bytes.length >= minCompressedBytes;
  const encoding = worthIt ? negotiate(accepted, [...encodings]) : null;
  if (!isOneOf(encodings, encoding)) return reply.send(content.bytes);
  const bytes = await cache.compress(content, encoding, role === 'asset');
  return reply.header('content-encoding', encoding).send(bytes);
}

export function notFound(reply: FastifyReply): FastifyReply {
  return reply
    .code(404)
    .header('cache-control', 'no-store')
    .type('text/plain; charset=utf-8')
    .send('Not found\n');
}

import type { FastifyInstance } from 'fastify';
import { createContentCache } from './content-cache.ts';
import { notFound, sendContent } from './send-content.ts';
import { contentTypeOf } from './site-files.ts';

/** Serves the script, styles and fonts of the sandbox's pages. */
export function serveSandboxAssets(app: FastifyInstance, dir: string): void {
  const cache = createContentCache();
  app.route<{ Params: { name: string } }>({
    method: 'GET',
    url: '/assets/:name',
    async handler({ params: { name } }, reply) {
      const contentType = /^[\w-]+\.(js|css|woff2)$/.test(name) && contentTypeOf(name);
      const content = contentType && (await cache.read(dir, name));
      if (!content) return notFound(reply);
      // A sandboxed frame has no origin of its own, and fonts are fetched under CORS.
      reply.header('access-control-allow-origin', '*');
      return sendContent(reply, cache, { contentType, role: 'other' }, content);
    },
  });
}

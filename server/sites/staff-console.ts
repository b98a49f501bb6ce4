import type { FastifyInstance, FastifyReply } from 'fastify';
import { staffPath } from '../../schemas/staff/declare.ts';
import { isStaffHost } from '../api/staff/host.ts';
import { type Content, contentOf, createContentCache } from './content-cache.ts';
import { notFound, sendContent } from './send-content.ts';
import { type SiteFile, contentTypeOf } from './site-files.ts';

export interface StaffConsole {
  /** The compiled console. */
  dir: string;
  /** The theme's variables. */
  themeCss: string;
  /** The only host on which it answers. */
  host: string | undefined;
}

const pageHeaders = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob: https:; font-src 'self'; " +
    "connect-src 'self'; worker-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
};

/** Serves the console's page at every path under `/staff`, and its files. */
export function serveStaffConsole(app: FastifyInstance, { dir, themeCss, host }: StaffConsole): void {
  const cache = createContentCache();
  const theme = contentOf(Buffer.from(themeCss));

  async function send(
    reply: FastifyReply,
    file: Omit<SiteFile, 'name'>,
    content: Content | undefined,
  ): Promise<FastifyReply> {
    if (!content || !isStaffHost(reply.request, host)) return notFound(reply);
    return sendContent(reply, cache, file, content);
  }

  for (const url of [staffPath, `${staffPath}/*`]) {
    app.get(url, async (_request, reply) => {
      const page = await cache.read(dir, 'index.html');
      return send(
        reply.headers(pageHeaders),
        { contentType: 'text/html; charset=utf-8', role: 'page' },
        page,
      );
    });
  }
  app.get(`${staffPath}/theme.css`, (_request, reply) =>
    send(reply, { contentType: 'text/css; charset=utf-8', role: 'other' }, theme),
  );
  app.get<{ Params: { name: string } }>(`${staffPath}/assets/:name`, async ({ params: { name } }, reply) => {
    const contentType = /^[\w-][\w.-]*\.(js|css|woff2|svg)$/.test(name) && contentTypeOf(name);
    if (!contentType) return notFound(reply);
    return send(reply, { contentType, role: 'asset' }, await cache.read(dir, `assets/${name}`));
  });
}

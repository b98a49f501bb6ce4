import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { staffPath } from '../../schemas/staff/declare.ts';
import { brandListPage, findListIcon } from './brand-list.ts';
import { type Content, contentOf, createContentCache } from './content-cache.ts';
import { findSite, hostNameOf } from './find-site.ts';
import type { HostedSite, Hosting } from './hosted-site.ts';
import { notBuiltPage, plainPageHeaders, unknownHostPage } from './plain-page.ts';
import { notFound, sendContent } from './send-content.ts';
import { fileFor, isFilePath, lacksSlash } from './site-files.ts';

export interface SiteSource {
  hosting: () => Hosting;
  /**
   * Awaited before a page is sent, so that a page of a new build never leaves with the old build's headers
   * or meets the old flags. Without a site, the address is not known yet.
   */
  catchUp: (site: HostedSite | undefined) => Promise<void>;
  /** Where no brand has this host, its front page leads to the staff console. */
  staffHost?: string | undefined;
  /** Changes a page on its way out. Without a site, it is one of the server's own. */
  rewritePage?: ((html: string, site: HostedSite | undefined) => string) | undefined;
}

const pageType = { contentType: 'text/html; charset=utf-8', role: 'page' } as const;

/** Serves built sites on every GET that no other route takes. */
export function serveSites(app: FastifyInstance, source: SiteSource): void {
  const cache = createContentCache();

  function sendPage(reply: FastifyReply, page: Content, site?: HostedSite): Promise<FastifyReply> {
    const rewritten = source.rewritePage?.(page.bytes.toString(), site);
    reply.headers(site ? site.manifest.headers : plainPageHeaders);
    return sendContent(reply, cache, pageType, rewritten ? contentOf(Buffer.from(rewritten)) : page);
  }

  async function sendFromSite(reply: FastifyReply, site: HostedSite, path: string): Promise<FastifyReply> {
    const file = fileFor(site, path);
    const content = file && (await cache.read(site.dir, file.name));
    if (!file || !content) return notFound(reply);
    return file.role === 'page' ? sendPage(reply, content, site) : sendContent(reply, cache, file, content);
  }

  async function sendFromList(reply: FastifyReply, sites: HostedSite[], path: string): Promise<FastifyReply> {
    if (path === '/') {
      const port = /:\d+$/.exec(reply.request.host)?.[0] ?? '';
      return sendPage(reply, contentOf(Buffer.from(brandListPage(sites, port))));
    }
    const icon = findListIcon(sites, path);
    const content = icon && (await cache.read(icon.dir, icon.name));
    if (!content) return notFound(reply);
    return sendContent(reply, cache, { contentType: 'image/png', role: 'other' }, content);
  }

  async function answer(
    request: FastifyRequest<{ Params: { '*': string } }>,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    const path = `/${request.params['*']}`;
    const host = hostNameOf(request.host);
    const query = /\?.*/.exec(request.url)?.[0] ?? '';
    if (!isFilePath(path) || path.endsWith('.html')) {
      const known = findSite(source.hosting(), host, path);
      await source.catchUp(known.kind === 'site' ? known.site : undefined);
    }

    const destination = findSite(source.hosting(), host, path);
    switch (destination.kind) {
      case 'site': {
        const { site, path: inside } = destination;
        if (lacksSlash(site, inside)) return reply.redirect(`${site.manifest.basePath}${inside}/${query}`);
        return sendFromSite(reply, site, inside);
      }
      // Never permanent: a browser would remember it after the base path has changed.
      case 'redirect':
        return reply.redirect(`${destination.site.manifest.basePath}${query}`);
      case 'brand-list':
        return sendFromList(reply, destination.sites, path);
      case 'not-built':
        return sendPage(reply.code(503), contentOf(Buffer.from(notBuiltPage)));
      case 'unknown-host':
        if (host === source.staffHost && path === '/') return reply.redirect(`${staffPath}/`);
        if (isFilePath(path)) return notFound(reply);
        return sendPage(reply.code(404), contentOf(Buffer.from(unknownHostPage(host))));
      case 'unknown-path':
        return notFound(reply);
    }
  }

  app.get('/*', answer);
}

import { extname } from 'node:path/posix';
import type { HostedSite } from './hosted-site.ts';

const contentTypes: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.webmanifest': 'application/manifest+json; charset=utf-8',
  '.xml': 'application/xml; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.gif': 'image/gif',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
};

/** Undefined for a kind of file that is never served. */
export function contentTypeOf(name: string): string | undefined {
  return contentTypes[extname(name)];
}

export interface SiteFile {
  /** Inside the site's folder. */
  name: string;
  contentType: string;
  /** A page carries the manifest's headers. An asset has a hash in its name and never changes. */
  role: 'page' | 'asset' | 'other';
}

function isAssetPath(path: string): boolean {
  return path.startsWith('assets/');
}

/** Whether a path names a file, rather than a route of the app. */
export function isFilePath(path: string): boolean {
  return isAssetPath(path) || extname(path) !== '' || /(^|\/)[._]/.test(path);
}

function isPlainPath(path: string): boolean {
  return path.split('/').every((segment) => /^[^.\\:\0][^\\:\0]*$/.test(segment));
}

function visitorFile(site: HostedSite, name: string): SiteFile | undefined {
  const extension = extname(name);
  const contentType = contentTypeOf(name);
  if (!contentType || !isPlainPath(name)) return undefined;
  // Assets need not be in the manifest: the previous build's stay, for tabs that are still open.
  if (isAssetPath(name)) return { name, contentType, role: 'asset' };
  // Outside assets/, JSON is the build's record or a static host's settings.
  if (extension === '.json' || !site.manifest.files.includes(name)) return undefined;
  return { name, contentType, role: extension === '.html' ? 'page' : 'other' };
}

/** The file that answers a path inside a site: itself, a language's page, or the frame for a route. */
export function fileFor(site: HostedSite, path: string): SiteFile | undefined {
  if (isFilePath(path)) return visitorFile(site, path);
  const isFolder = path === '' || path.endsWith('/');
  return (isFolder ? visitorFile(site, `${path}index.html`) : undefined) ?? visitorFile(site, 'app.html');
}

/** Whether a path is a language's page without its closing slash. */
export function lacksSlash(site: HostedSite, path: string): boolean {
  return site.manifest.files.includes(`${path}/index.html`);
}

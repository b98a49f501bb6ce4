import type { SiteConfig, SiteLanguage } from './site.ts';

export interface Messages {
  [key: string]: string | Messages;
}

/** The namespace that every page carries inline. */
export const inlineNamespace = 'common';

/** The namespace of the server's SMS and mail, which reaches no site. */
export const outgoingNamespace = 'outgoing';

/** The console's texts, in `staff.json` and `staff-<part>.json`. They are in English only, and reach no site. */
export function isStaffNamespace(namespace: string): boolean {
  return /^staff(-|$)/.test(namespace);
}

/** Where a site keeps one namespace of a language. */
export function messagesPath({ tag, hash }: Pick<SiteLanguage, 'tag' | 'hash'>, namespace: string): string {
  return `assets/${namespace}-${tag}-${hash}.json`;
}

export const bootElementId = 'livery-boot';
export const rootElementId = 'root';
/** The style element of the font faces, which stands before the first-paint script. */
export const fontsElementId = 'livery-fonts';

/** The calls that the head script makes while the app's script is on its way. */
export interface EarlyCalls {
  headers: [string, string][];
  /** The address of the status. */
  status: string;
  /** Made once the status is normal, each only if its module is on. */
  calls: { address: string; modId: string }[];
}

export interface Prerendered {
  /** The markup inside the root element. */
  body: string;
  early: EarlyCalls;
}

/** What a page carries as JSON in its head, before the first-paint script. */
export interface Boot {
  site: SiteConfig;
  /** What was prerendered: the home page, or the frame alone (`app.html`). */
  page: 'home' | 'frame';
  /** The language of the prerendered markup and of `messages`. */
  language: string;
  /** The inline namespace. */
  messages: Messages;
  /** The entry chunk, then the chunks that it imports. The first-paint script starts them. */
  scripts: string[];
  /** What the login dialog needs, to be fetched at once when it is asked for. The files are paths inside the site. */
  login: { files: string[]; namespaces: readonly string[] };
  /** Known once the page is prerendered. */
  early?: EarlyCalls;
}

/** What the runtime's server-render bundle exports. */
export interface Renderer {
  prerender: (boot: Boot) => Promise<Prerendered>;
  /** Sets theme, `lang` and `dir` before the first paint, then starts the app. The same for every brand. */
  firstPaintScript: string;
}

export const siteManifestFile = 'livery-manifest.json';

/** The record of a build. Its presence marks a folder as one that `livery build` wrote. */
export interface SiteManifest {
  manifestVersion: 1;
  packageVersion: string;
  merchantId: string;
  /** Covers all that shapes the site and nothing under `server`. */
  configHash: string;
  basePath: string;
  /** The headers that a host should send with each page, the Content Security Policy among them. */
  headers: Record<string, string>;
  /** Paths inside the site's folder. Those under `assets/` have a hash in their name and never change. */
  files: string[];
}

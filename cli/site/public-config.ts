import type { ArtColors } from '../../schemas/brand/tokens.ts';
import { describeLanguage } from '../../schemas/languages.ts';
import { messagesPath } from '../../schemas/page.ts';
import type { SiteConfig, SiteLanguage, SitePage, SiteScript } from '../../schemas/site.ts';
import { decodeText } from '../config/read-text.ts';
import type { SiteFonts } from './fonts.ts';
import type { Pictures } from './pictures.ts';
import { isRemote } from './security.ts';
import { type Need, type SiteFiles, hashedFile } from './site-file.ts';
import { type Sources, digestOfCatalogs } from './sources.ts';

/** A language's files share one hash, so that a page need not carry the name of each. */
function addLanguages({ merchant, catalogs }: Sources, fonts: SiteFonts, files: SiteFiles): SiteLanguage[] {
  return merchant.languages.supported.map((tag) => {
    const { name, dir, locale } = describeLanguage(tag);
    const own = catalogs.filter((catalog) => catalog.tag === tag);
    const hash = digestOfCatalogs(own).slice(0, 10);
    for (const { namespace, feature, bytes, digest } of own) {
      const needs: Need[] = feature ? [`language:${tag}`, `feature:${feature}`] : [`language:${tag}`];
      files.add({ path: messagesPath({ tag, hash }, namespace), bytes, digest, needs });
    }
    return { tag, name, dir, locale, hash, fonts: fonts.sheets[tag] };
  });
}

/** A fragment is a text file, so that no host serves it as a page with its scripts alive. */
function addPages({ merchant, read }: Sources, files: SiteFiles): SitePage[] {
  return merchant.pages.map((page) => {
    if (!('html' in page)) return page;
    const add = (file: string, tag?: string): string => {
      const name = `page-${page.slug}${tag ? `-${tag}` : ''}.txt`;
      const needs: Need[] = tag ? ['feature:pages', `language:${tag}`] : ['feature:pages'];
      return files.add(hashedFile(name, decodeText(read(file)), needs));
    };
    if (typeof page.html === 'string') return { ...page, html: add(page.html) };
    const versions = Object.entries(page.html);
    const enabled = versions.filter(([tag]) => merchant.languages.supported.includes(tag));
    const [anyFile] = Object.values(page.html);
    // A page that exists in none of the site's languages is shown as it is.
    if (enabled.length === 0 && anyFile) return { ...page, html: add(anyFile) };
    return { ...page, html: Object.fromEntries(enabled.map(([tag, file]) => [tag, add(file, tag)])) };
  });
}

function addScripts({ merchant, read }: Sources, files: SiteFiles): SiteScript[] {
  return merchant.scripts.map(({ src, ...rest }) => ({
    src: isRemote(src) ? src : files.add(hashedFile('script.js', decodeText(read(src)))),
    ...rest,
  }));
}

/** What the pages may know. Each key is named, so that a new one in the config stays private until it is added here. */
export function publicConfig(
  sources: Sources,
  art: ArtColors,
  pictures: Pictures,
  fonts: SiteFonts,
  files: SiteFiles,
): SiteConfig {
  const { merchant } = sources;
  const { company, licence, minimumAge, birthdayAge, copyrightFrom, copyrightTo } = merchant.legal;
  return {
    id: merchant.id,
    name: merchant.name,
    description: merchant.description,
    mode: merchant.mode,
    basePath: merchant.basePath,
    apiUrl: merchant.apiUrl,
    currency: merchant.currency,
    timeZone: merchant.timeZone,
    layout: merchant.theme.layout,
    defaultScheme: merchant.theme.default,
    art,
    ...pictures,
    defaultLanguage: merchant.languages.default,
    languages: addLanguages(sources, fonts, files),
    flags: merchant.flags,
    lobby: merchant.lobby,
    menus: merchant.menus,
    pages: addPages(sources, files),
    scripts: addScripts(sources, files),
    origins: { images: merchant.origins.images, frames: merchant.origins.frames },
    legal: { company, licence, minimumAge, birthdayAge, copyrightFrom, copyrightTo },
    api: merchant.api,
    auth: merchant.auth,
  };
}

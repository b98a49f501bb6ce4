import { features } from '../../schemas/features.ts';
import { describeLanguage } from '../../schemas/languages.ts';
import {
  type Boot,
  bootElementId,
  fontsElementId,
  inlineNamespace,
  rootElementId,
} from '../../schemas/page.ts';
import type { SiteConfig } from '../../schemas/site.ts';
import { decodeText } from '../config/read-text.ts';
import { type Head, firstScheme, headTags, homeFolder } from './head-tags.ts';
import { escapeHtml, inlineJson, styleTag } from './html.ts';
import type { Kit } from './kit.ts';
import { prerenderAll } from './render-pool.ts';
import { type SiteFile, siteFile } from './site-file.ts';
import type { Sources } from './sources.ts';
import { fill } from './templates.ts';

export interface RenderedPage {
  boot: Boot;
  body: string;
}

export interface RenderedPages {
  /** That of the frame, which is in the default language. */
  boot: Boot;
  /** The frame, then the home page in each language. */
  pages: RenderedPage[];
  firstPaintScript: string;
}

export async function renderPages(site: SiteConfig, { catalogs }: Sources, kit: Kit): Promise<RenderedPages> {
  const scripts = kit.scripts.map((path) => site.basePath + path);
  const login = { files: kit.loginFiles, namespaces: features.login.namespaces };
  function bootOf(page: Boot['page'], language: string): Boot {
    const catalog = catalogs.find(({ tag, namespace }) => tag === language && namespace === inlineNamespace);
    if (!catalog) throw new Error(`The site has no messages for "${language}"`);
    return { site, page, language, messages: catalog.messages, scripts, login };
  }
  const frame = bootOf('frame', site.defaultLanguage);
  const boots = [frame, ...site.languages.map(({ tag }) => bootOf('home', tag))];
  const { pages, firstPaintScript } = await prerenderAll(kit.renderer, boots);
  return {
    boot: frame,
    pages: pages.map(({ body, early }, index) => ({ boot: { ...(boots[index] ?? frame), early }, body })),
    firstPaintScript,
  };
}

/** Our CSS, then the operator's. All of it is inline, so the first paint waits for no second request. */
export function pageStyles({ merchant, read }: Sources, kit: Kit, brandCss: string): string {
  const { basePath, theme } = merchant;
  // A compiled sheet's addresses are relative to assets/, which the page is not in.
  const entryCss = kit.styles.map(({ css }) =>
    css.replace(/url\((["']?)\.\//g, (_, quote: string) => `url(${quote}${basePath}assets/`),
  );
  // Vite's preload helper fetches a sheet unless it finds a link to it. A disabled link fetches nothing.
  const markers = kit.styles
    .filter(({ named }) => named)
    .map(({ path }) => `<link rel="stylesheet" disabled href="${escapeHtml(basePath + path)}">`);
  const operators = theme.css ? [styleTag(decodeText(read(theme.css)))] : [];
  return [styleTag(brandCss + entryCss.join('')), ...markers, ...operators].join('\n');
}

export interface Shell extends Head {
  template: string;
  policy: string;
  fontFaces: string;
  styles: string;
  firstPaintScript: string;
}

export function pageFiles({ boot, body }: RenderedPage, shell: Shell): SiteFile[] {
  const { site, language } = boot;
  const html = fill(shell.template, {
    lang: language,
    dir: describeLanguage(language).dir,
    scheme: firstScheme(site),
    layout: site.layout,
    policy: escapeHtml(shell.policy),
    title: escapeHtml(site.name),
    tags: headTags(boot, shell),
    bootId: bootElementId,
    boot: inlineJson(boot),
    fontFaces: styleTag(shell.fontFaces, fontsElementId),
    firstPaint: shell.firstPaintScript,
    styles: shell.styles,
    rootId: rootElementId,
    body,
  });
  if (boot.page === 'home') return [siteFile(`${homeFolder(site, language)}index.html`, html)];
  // With the frame as its error page, a host that cannot rewrite addresses still opens every route.
  const frame = siteFile('app.html', html);
  return [frame, { ...frame, path: '404.html' }];
}

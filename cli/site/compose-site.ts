import type { LoadedMerchant } from '../config/load-merchants.ts';
import { deriveTheme } from '../theme/derive-theme.ts';
import { themeCss } from '../theme/theme-css.ts';
import { addFonts, subsetsFor } from './fonts.ts';
import { webManifest, webManifestFile } from './head-tags.ts';
import { hostFiles } from './host-files.ts';
import type { Kit } from './kit.ts';
import { type Shell, pageFiles, pageStyles, renderPages } from './pages.ts';
import { drawPictures } from './pictures.ts';
import { publicConfig } from './public-config.ts';
import { prepareRendering } from './render-pool.ts';
import { contentSecurityPolicy, securityHeaders } from './security.ts';
import { type Need, type Part, type SiteFile, SiteFiles, hashedFile, siteFile } from './site-file.ts';
import type { Sources } from './sources.ts';

/** A whole site, in memory. */
export interface ComposedSite {
  merchantId: string;
  env?: string | undefined;
  configHash: string;
  basePath: string;
  headers: Record<string, string>;
  files: SiteFile[];
  /** The features, languages and font subsets that are on. */
  meets: Need[];
}

function partsOf({ merchant, features }: Sources): Part[] {
  return merchant.auth.firebase ? [...features, 'firebase'] : features;
}

function needsMet(sources: Sources): Need[] {
  const { supported } = sources.merchant.languages;
  return [
    ...partsOf(sources).map((id): Need => `feature:${id}`),
    ...supported.map((tag): Need => `language:${tag}`),
    ...subsetsFor(supported).map((subset): Need => `subset:${subset}`),
  ];
}

/** Makes every file of a site, and writes none. */
export async function composeSite(loaded: LoadedMerchant, sources: Sources, kit: Kit): Promise<ComposedSite> {
  prepareRendering(kit.renderer);
  const { merchant, configHash } = sources;
  const { basePath, domains } = merchant;
  const files = new SiteFiles(basePath);
  const fonts = addFonts(sources, kit, files);
  const theme = deriveTheme(merchant.theme);
  const drawing = drawPictures(loaded, sources, theme, files);

  const rendering = drawing.pictures.then((pictures) =>
    renderPages(publicConfig(sources, theme.art, pictures, fonts, files), sources, kit),
  );
  const [{ boot, pages, firstPaintScript }, icons] = await Promise.all([rendering, drawing.icons]);

  const { dark, light } = theme.tokens;
  const shell: Shell = {
    template: kit.templates.page,
    policy: contentSecurityPolicy(merchant, firstPaintScript),
    fontFaces: fonts.faces,
    styles: pageStyles(sources, kit, fonts.css + themeCss(theme)),
    firstPaintScript,
    origin: domains[0] ? `https://${domains[0]}` : '',
    barColors: { dark: dark.color.chrome, light: light.color.chrome },
    icons: {
      plain: files.add(hashedFile('icon.png', icons.plain)),
      apple: files.add(hashedFile('icon-apple.png', icons.apple)),
      maskable: files.add(hashedFile('icon-maskable.png', icons.maskable)),
    },
  };
  const headers = securityHeaders(merchant, shell.policy);
  for (const file of [
    ...kit.chunksFor(partsOf(sources)),
    ...pages.flatMap((page) => pageFiles(page, shell)),
    ...hostFiles(merchant, headers, kit.templates),
    siteFile(webManifestFile, webManifest(boot, shell)),
    siteFile('licences.txt', [kit.licences, ...fonts.licences].join('\n')),
  ]) {
    files.add(file);
  }
  return {
    merchantId: merchant.id,
    env: loaded.env,
    configHash,
    basePath,
    headers,
    files: files.list(),
    meets: needsMet(sources),
  };
}

import type { ColorScheme } from '../../schemas/brand/tokens.ts';
import type { Boot } from '../../schemas/page.ts';
import type { SiteConfig } from '../../schemas/site.ts';
import { textIn } from '../../schemas/text.ts';
import { type Icons, iconSizes } from '../images/icons.ts';
import { voidTag } from './html.ts';

export const webManifestFile = 'manifest.webmanifest';

/** What the heads of a site's pages share. */
export interface Head {
  /** Such as `https://aurora.example`; empty for a brand without a domain. */
  origin: string;
  icons: Record<keyof Icons, string>;
  /** The header's colour, which a phone's browser takes for its own bar. */
  barColors: Record<ColorScheme, string>;
}

export function firstScheme({ defaultScheme }: SiteConfig): ColorScheme {
  return defaultScheme === 'light' ? 'light' : 'dark';
}

/** The folder of a language's home page, inside the site. */
export function homeFolder(site: SiteConfig, tag: string): string {
  return tag === site.defaultLanguage ? '' : `${tag}/`;
}

function descriptionOf({ site, language, messages }: Boot): string {
  if (site.description !== undefined) return textIn(site.description, language, site.defaultLanguage);
  const about = typeof messages.footer === 'object' ? messages.footer.about : undefined;
  if (typeof about !== 'string') throw new Error(`The language "${language}" has no message "footer.about"`);
  return about.replace(/\{\{\s*name\s*\}\}/g, () => site.name);
}

function addressTags({ site, page, language }: Boot, origin: string): string[] {
  // The frame answers at many addresses.
  if (page !== 'home') return [];
  const home = (tag: string): string => origin + site.basePath + homeFolder(site, tag);
  const alternate = (hreflang: string, tag: string): string =>
    voidTag('link', { rel: 'alternate', hreflang, href: home(tag) });
  const alternates =
    site.languages.length > 1
      ? [
          ...site.languages.map(({ tag }) => alternate(tag, tag)),
          alternate('x-default', site.defaultLanguage),
        ]
      : [];
  // These two mean nothing unless they are absolute.
  if (!origin) return alternates;
  return [
    voidTag('link', { rel: 'canonical', href: home(language) }),
    ...alternates,
    voidTag('meta', { property: 'og:url', content: home(language) }),
  ];
}

export function headTags(boot: Boot, { origin, icons, barColors }: Head): string {
  const { site } = boot;
  const description = descriptionOf(boot);
  const heroImage = site.hero ? site.hero.image : undefined;
  const preview = {
    'og:type': 'website',
    'og:site_name': site.name,
    'og:title': site.name,
    'og:description': description,
    'og:image': origin + (heroImage ?? icons.maskable),
  };
  const forLight = { name: 'theme-color', media: '(prefers-color-scheme: light)', content: barColors.light };
  return [
    voidTag('meta', { name: 'description', content: description }),
    ...(site.defaultScheme === 'system' ? [voidTag('meta', forLight)] : []),
    voidTag('meta', { name: 'theme-color', content: barColors[firstScheme(site)] }),
    ...Object.entries(preview).map(([property, content]) => voidTag('meta', { property, content })),
    voidTag('meta', { name: 'twitter:card', content: heroImage ? 'summary_large_image' : 'summary' }),
    ...addressTags(boot, origin),
    voidTag('link', { rel: 'icon', href: site.logo.icon.endsWith('.svg') ? site.logo.icon : icons.plain }),
    voidTag('link', { rel: 'apple-touch-icon', href: icons.apple }),
    voidTag('link', { rel: 'manifest', href: site.basePath + webManifestFile }),
  ].join('\n');
}

/** `boot` is that of the default language. */
export function webManifest(boot: Boot, { icons, barColors }: Head): string {
  const { site } = boot;
  const icon = (kind: keyof Icons, purpose: string): object => {
    return { src: icons[kind], sizes: `${iconSizes[kind]}x${iconSizes[kind]}`, type: 'image/png', purpose };
  };
  const manifest = {
    id: site.basePath,
    name: site.name,
    short_name: site.name,
    description: descriptionOf(boot),
    lang: boot.language,
    start_url: site.basePath,
    scope: site.basePath,
    display: 'standalone',
    theme_color: barColors[firstScheme(site)],
    background_color: barColors[firstScheme(site)],
    icons: [icon('plain', 'any'), icon('maskable', 'any'), icon('maskable', 'maskable')],
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

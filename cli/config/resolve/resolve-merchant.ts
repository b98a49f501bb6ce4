import { defaultMemberTypes } from '../../../schemas/accounts.ts';
import { defaultAgentMenu } from '../../../schemas/agent-pages.ts';
import type * as Config from '../../../schemas/config/config.generated.ts';
import { type MenuName, defaultMenus } from '../../../schemas/features.ts';
import { defaultMemberMenus } from '../../../schemas/member-pages.ts';
import { type FlagName, flags } from '../../../schemas/flags.ts';
import { keysOf } from '../../../schemas/keys.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { isFlagOn } from '../../../schemas/rules/flags.ts';
import type { AgentMenuEntry, MemberMenuEntry, MenuEntry, SitePage } from '../../../schemas/site.ts';
import type { Text } from '../../../schemas/text.ts';
import { resolveServer } from './resolve-server.ts';
import { resolveTheme } from './resolve-theme.ts';

type Resolved = ResolvedMerchant;

function distinct<Item>(items: readonly Item[] = []): Item[] {
  return [...new Set(items)];
}

/** An empty text is one that is not set. */
function filled(text: Text | undefined): Text | undefined {
  if (typeof text !== 'object') return text || undefined;
  const entries = Object.entries(text).filter(([, wording]) => wording);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function resolveLogo(logo: Config.MerchantConfig['logo'] = {}): Resolved['logo'] {
  if (typeof logo === 'string') return { dark: logo, light: logo };
  return { dark: logo.dark ?? logo.light, light: logo.light ?? logo.dark, icon: logo.icon };
}

function resolveLanguages(languages: Config.LanguagesConfig = {}): Resolved['languages'] {
  const supported = distinct(languages.supported ?? ['en', 'bn', languages.default ?? 'en']);
  const [first = 'en'] = supported;
  return {
    default: languages.default ?? (supported.includes('en') ? 'en' : first),
    supported,
    overrides: {},
  };
}

function resolveFlags(written: Config.FlagsConfig = {}): FlagName[] {
  const ceiling = keysOf(flags).filter((name) => written[name] ?? flags[name].default);
  return ceiling.filter((name) => isFlagOn(name, { ceiling }));
}

function resolveLobby({ lobby = {}, vendors = [] }: Config.MerchantConfig): Resolved['lobby'] {
  const spell = (codes: readonly string[] = []): string[] =>
    distinct(
      codes.map((code) => vendors.find((one) => one.code.toUpperCase() === code.toUpperCase())?.code ?? code),
    );
  return {
    esportsVendors: spell(lobby.esportsVendors),
    cockfightVendors: spell(lobby.cockfightVendors),
    mxwinVendors: lobby.mxwinVendors && spell(lobby.mxwinVendors),
    minBetFilter: lobby.minBetFilter ?? '1',
    minLinesFilter: lobby.minLinesFilter ?? 25,
    simulatedJackpot: lobby.simulatedJackpot ?? false,
  };
}

function resolveMenus(menus: Config.MenusConfig = {}): Resolved['menus'] {
  const menu = (name: MenuName): MenuEntry[] => distinct<MenuEntry>(menus[name] ?? defaultMenus[name]);
  return {
    header: menu('header'),
    side: menu('side'),
    home: menu('home'),
    footer: menu('footer'),
    floating: menu('floating'),
    member: distinct<MemberMenuEntry>(menus.member ?? defaultMemberMenus.member),
    avatar: distinct<MemberMenuEntry>(menus.avatar ?? defaultMemberMenus.avatar),
    agent: distinct<AgentMenuEntry>(menus.agent ?? defaultAgentMenu),
  };
}

function resolveHero(hero: Config.HeroConfig = {}): Resolved['hero'] {
  if (typeof hero === 'boolean') return hero && {};
  const { title, text, action, image, motif } = hero;
  return { title: filled(title), text: filled(text), action, image, motif };
}

function resolvePages(pages: Config.PagesConfig = []): SitePage[] {
  return pages.flatMap(({ slug, title, html, frame }): SitePage[] => {
    if (html) return [{ slug, title, html }];
    return frame ? [{ slug, title, frame }] : [];
  });
}

function resolveLegal(legal: Config.LegalConfig = {}): Resolved['legal'] {
  const licence = Object.entries(legal.licence ?? {}).filter(([, value]) => value);
  return {
    company: legal.company || undefined,
    licence: licence.length > 0 ? Object.fromEntries(licence) : undefined,
    allowedCountries: distinct(legal.allowedCountries),
    minimumAge: legal.minimumAge ?? 18,
    birthdayAge: legal.birthdayAge ?? 21,
    copyrightFrom: legal.copyrightFrom ?? Math.min(2020, legal.copyrightTo ?? 2020),
    copyrightTo: legal.copyrightTo,
  };
}

function resolveAuth({ memberTypes = {}, firebase }: Config.AuthConfig = {}): Resolved['auth'] {
  const { member, agent, trial } = { ...defaultMemberTypes, ...memberTypes };
  return {
    memberTypes: { member: distinct(member), agent: distinct(agent), trial: distinct(trial) },
    firebase: firebase && { ...firebase, phone: firebase.phone ?? false },
  };
}

/** Fills in the defaults. The wording overrides are added by their check, which reads them. */
export function resolveMerchant(
  id: string,
  config: Config.MerchantConfig,
  preset: Config.ThemeConfig,
): Resolved {
  const { origins = {}, api = {}, mode = 'demo', currency = 'EUR' } = config;
  return {
    id,
    name: config.name ?? id,
    description: filled(config.description),
    mode,
    domains: distinct(config.domains),
    basePath: config.basePath ?? '/',
    apiUrl: config.apiUrl ?? '/',
    currency,
    timeZone: config.timeZone ?? 'UTC',
    logo: resolveLogo(config.logo),
    theme: resolveTheme(preset, config.theme ?? {}),
    languages: resolveLanguages(config.languages),
    flags: resolveFlags(config.flags),
    vendors: config.vendors?.map(({ code, name = code, categories, logo, launch, group }) => {
      return { code, name, categories: distinct(categories), logo, launch, group };
    }),
    lobby: resolveLobby(config),
    menus: resolveMenus(config.menus),
    hero: resolveHero(config.hero),
    pages: resolvePages(config.pages),
    scripts: (config.scripts ?? []).map((script) => ({ consent: true, ...script })),
    origins: {
      images: distinct(origins.images),
      frames: distinct(origins.frames),
      connect: distinct(origins.connect),
      scripts: distinct(origins.scripts),
      styles: distinct(origins.styles),
      fonts: distinct(origins.fonts),
      media: distinct(origins.media),
    },
    legal: resolveLegal(config.legal),
    auth: resolveAuth(config.auth),
    api: {
      merchantCode: api.merchantCode ?? id,
      paths: { ...api.paths },
      headers: { ...api.headers },
      modIds: { ...api.modIds },
      links: { ...api.links },
    },
    server: resolveServer(config.server ?? {}, { mode, currency }),
  };
}

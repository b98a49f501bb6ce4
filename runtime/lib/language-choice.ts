import type { SiteConfig, SiteLanguage } from '../../schemas/site.ts';
import { usableLocale } from './format.ts';
import { localStore } from './storage.ts';

export function languageOf(site: Pick<SiteConfig, 'languages'>, tag: string): SiteLanguage {
  const language = site.languages.find((candidate) => candidate.tag === tag);
  if (!language) throw new Error(`The site has no language "${tag}"`);
  const locale = usableLocale(language.locale);
  return locale === language.locale ? language : { ...language, locale };
}

/** A language as calls and storage spell it: `EN`, `BN`. */
export function languageCode(tag: string): string {
  return tag.toUpperCase();
}

/** Keeps the choice under `lang`, and the one before it under `hisLang`. */
export function rememberLanguage(site: SiteConfig, tag: string, shown = site.defaultLanguage): void {
  const store = localStore(site);
  const previous = store.get('lang') ?? languageCode(shown);
  if (previous !== languageCode(tag)) store.set('hisLang', previous);
  store.set('lang', languageCode(tag));
}

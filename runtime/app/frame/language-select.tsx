import { ChevronDown, Globe } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { SiteLanguage } from '../../../schemas/site.ts';
import { languageInPath } from '../../lib/home-paths.ts';
import { changeLanguage } from '../../lib/i18n.ts';
import { rememberLanguage } from '../../lib/language-choice.ts';
import { useBoot, useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useHydrated } from '../../lib/use-hydrated.ts';
import { reloadOnce } from '../load-chunk.ts';
import * as styles from './language-select.css.ts';

/** In a longer list, each name also stands in the language on screen. */
const shortList = 4;

export function LanguageSelect(): ReactNode {
  const { t, i18n } = useTranslation();
  const boot = useBoot();
  const { site } = boot;
  const { tag, locale } = useLanguage();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const [pending, setPending] = useState<string>();
  const [failed, setFailed] = useState(false);
  // Browsers and the build do not word these names alike.
  const isExplained = useHydrated() && site.languages.length > shortList;
  if (site.languages.length < 2) return null;
  const names = isExplained && new Intl.DisplayNames([locale, 'en'], { type: 'language', fallback: 'none' });

  function labelOf({ tag: other, name }: SiteLanguage): string {
    const here = names && other !== (pending ?? tag) && names.of(other);
    return here && here !== name ? `${name} · ${here}` : name;
  }

  async function choose(next: string): Promise<void> {
    setPending(next);
    setFailed(false);
    rememberLanguage(site, next, tag);
    // An address that names a language would win over the choice at the next load.
    if (languageInPath(site, pathname)) await navigate({ pathname: '/', search }, { replace: true });
    try {
      await changeLanguage(i18n, site, next);
    } catch (error) {
      reportError(error);
      setFailed(!reloadOnce(boot));
    }
    setPending(undefined);
  }

  return (
    <div data-part="language">
      <div className={styles.box}>
        <Globe className={styles.globe} />
        <select
          className={styles.select}
          aria-label={t('frame.language')}
          value={pending ?? tag}
          onChange={(event) => void choose(event.target.value)}
        >
          {site.languages.map((language) => (
            <option key={language.tag} value={language.tag} lang={language.tag}>
              {labelOf(language)}
            </option>
          ))}
        </select>
        <ChevronDown className={styles.chevron} />
      </div>
      {failed && (
        <p role="alert" className={styles.failure}>
          {t('error.network')}
        </p>
      )}
    </div>
  );
}

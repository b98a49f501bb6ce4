import type { i18n as I18n, TFunction } from 'i18next';
import { type ReactNode, createContext, useEffect, useMemo, useState } from 'react';
import type { Namespaces } from './i18n.ts';
import { useRequired } from './use-required.ts';

interface Translation {
  /** A key outside `common` starts with its namespace: `search:title`. */
  t: TFunction<Namespaces>;
  i18n: I18n;
  /** The tag of the language on screen. */
  language: string;
}

const TranslationContext = createContext<Translation | undefined>(undefined);

/** The frame asks for the same few words at every render, and i18next's look-up showed in a phone's profile. */
function remembering(t: Translation['t']): Translation['t'] {
  const texts = new Map<unknown, unknown>();
  return new Proxy(t, {
    apply(target, self, given: unknown[]) {
      const [key] = given;
      // Another namespace may not have arrived yet.
      if (given.length > 1 || typeof key !== 'string' || key.includes(':'))
        return Reflect.apply(target, self, given);
      if (!texts.has(key)) texts.set(key, Reflect.apply(target, self, given));
      return texts.get(key);
    },
  });
}

/** One subscription for the whole app: one per component showed in the profiles of both pages and builds. */
export function TranslationProvider({ i18n, children }: { i18n: I18n; children: ReactNode }): ReactNode {
  const [language, setLanguage] = useState(i18n.language);
  useEffect(() => {
    i18n.on('languageChanged', setLanguage);
    return () => i18n.off('languageChanged', setLanguage);
  }, [i18n]);
  const value = useMemo(
    () => ({ t: remembering(i18n.getFixedT<Namespaces>(language)), i18n, language }),
    [i18n, language],
  );
  return <TranslationContext value={value}>{children}</TranslationContext>;
}

export function useTranslation(): Translation {
  return useRequired(TranslationContext);
}

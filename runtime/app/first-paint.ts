import type { Boot } from '../../schemas/page.ts';
import type { matchLanguage } from '../../schemas/rules/match-language.ts';

/**
 * Runs in the head of every page, before anything is painted. Its source text is what ships, so it can use
 * nothing from outside its own body. It shares its keys with `lib/storage.ts`.
 */
export function firstPaint(
  bootElementId: string,
  homePaths: readonly string[],
  match: typeof matchLanguage,
): void {
  const boot: Boot = JSON.parse(document.getElementById(bootElementId)?.textContent ?? '');
  const { site } = boot;
  const html = document.documentElement;

  const prefix = site.basePath === '/' ? '' : site.basePath;
  const stored = (key: string, area: 'localStorage' | 'sessionStorage' = 'localStorage'): string | null => {
    try {
      return window[area].getItem(prefix + key);
    } catch {
      // The browser refuses storage, so nothing was stored.
      return null;
    }
  };

  const prefersLight = matchMedia('(prefers-color-scheme: light)');
  const setScheme = (): void => {
    const choice = site.flags.includes('themeSwitch') ? stored('theme') : null;
    const scheme = choice === 'dark' || choice === 'light' ? choice : site.defaultScheme;
    const systemScheme = prefersLight.matches ? 'light' : 'dark';
    html.dataset.theme = scheme === 'system' ? systemScheme : scheme;
  };
  setScheme();
  prefersLight.addEventListener('change', setScheme);
  if (stored('side') === 'collapsed') html.dataset.side = 'collapsed';
  if (stored('token', 'sessionStorage')) html.dataset.resuming = stored('onBreak', 'sessionStorage') ?? '';
  // The browser may offer to install the site before the app has started. See `useInstallOffer`.
  addEventListener('beforeinstallprompt', (offer) => Object.assign(window, { liveryInstallOffer: offer }));

  const path = location.pathname.slice(site.basePath.length).replace(/\/(index\.html)?$/, '');
  const named = (tag?: string | null): Boot['site']['languages'][number] | undefined =>
    site.languages.find((language) => language.tag.toLowerCase() === tag?.toLowerCase());
  const tags = site.languages.map(({ tag }) => tag);
  const language =
    named(path) ??
    named(stored('lang')) ??
    named(navigator.languages.map((asked) => match(asked, tags)).find(Boolean)) ??
    named(site.defaultLanguage);
  // As `rememberLanguage` does, but now: a link may load another page before the app has started.
  try {
    const [chosen, before] = [
      named(path)?.tag.toUpperCase(),
      stored('lang') ?? site.defaultLanguage.toUpperCase(),
    ];
    if (chosen && chosen !== before) localStorage.setItem(`${prefix}hisLang`, before);
    if (chosen) localStorage.setItem(`${prefix}lang`, chosen);
  } catch {
    // The browser refuses storage, so the choice lasts for this page.
  }
  // A language's own sheet of fonts follows `lang`, now and whenever the app changes it.
  new MutationObserver(() => {
    const href = named(html.lang)?.fonts;
    if (href && !document.querySelector(`link[href="${href}"]`)) {
      document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href }));
    }
  }).observe(html, { attributeFilter: ['lang'] });
  if (language) {
    html.lang = language.tag;
    html.dir = language.dir;
  }

  // Search engines take only absolute addresses here, and a demo without `domains` is built not knowing its own.
  for (const link of document.querySelectorAll<HTMLLinkElement>('link[hreflang]'))
    link.setAttribute('href', link.href);

  // Prerendered markup that is not what this visitor asked for is hidden until the app replaces it.
  const stale = [];
  if (html.lang !== boot.language) stale.push('language');
  if (boot.page === 'home' && !named(path) && !homePaths.includes(`/${path}`)) stale.push('page');
  if (stale.length > 0) html.dataset.stale = stale.join(' ');

  // The app's own handling of a missing chunk is in the script that failed, so this is a plain copy of it.
  const onStartFailed = (): void => {
    try {
      const key = `${prefix}startFailed`;
      if (navigator.onLine && sessionStorage.getItem(key) !== boot.scripts[0]) {
        sessionStorage.setItem(key, boot.scripts[0] ?? '');
        return location.reload();
      }
    } catch {
      // Without storage a reload could loop, so the message comes at once.
    }
    const word = (group: string, name: string): string => {
      const words = boot.messages[group];
      const text = typeof words === 'object' ? words[name] : undefined;
      return typeof text === 'string' ? text : '';
    };
    const message = Object.assign(document.createElement('p'), { textContent: word('error', 'network') });
    message.setAttribute('role', 'alert');
    const retry = Object.assign(document.createElement('a'), {
      textContent: word('action', 'retry'),
      href: location.pathname + location.search,
    });
    document.querySelector('main')?.replaceChildren(message, retry);
    html.lang = boot.language;
    html.dataset.stale = 'script';
  };

  let started = false;
  const startApp = (): void => {
    if (started) return;
    started = true;
    const [entry = '', ...imports] = boot.scripts;
    for (const href of imports) {
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
    }
    document.head.append(
      Object.assign(document.createElement('script'), { type: 'module', src: entry, onerror: onStartFailed }),
    );
    document.dispatchEvent(new Event('livery:start'));
  };
  // Scripts wait for the first paint, so that they do not compete with it. A hidden tab never paints.
  addEventListener('DOMContentLoaded', () => {
    new PerformanceObserver(startApp).observe({ type: 'paint', buffered: true });
    setTimeout(startApp, 300);
  });
}

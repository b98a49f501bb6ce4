import type { Status } from '../../schemas/api/system.ts';
import type { Boot, messagesPath } from '../../schemas/page.ts';
import type { stateInTree } from '../../schemas/rules/flags.ts';
import type { Answer, EarlyAnswer } from '../lib/exchange.ts';
import type { blockOf } from '../lib/status.ts';

/**
 * Runs in the head after `firstPaint`, under the same rules. On a slow line a round trip costs more than a file,
 * so it asks now for what the app would ask for one after another. `exchange` takes the answers.
 */
export function headStart(
  bootElementId: string,
  block: typeof blockOf,
  stateOf: typeof stateInTree,
  pathOf: typeof messagesPath,
): void {
  const { site, language, early, login }: Boot = JSON.parse(
    document.getElementById(bootElementId)?.textContent ?? '',
  );
  const html = document.documentElement;

  const preload = (files: string[], namespaces: readonly string[]): void => {
    const shown = site.languages.find(({ tag }) => tag === html.lang);
    for (const path of [
      ...files,
      ...(shown ? namespaces.map((namespace) => pathOf(shown, namespace)) : []),
    ]) {
      const href = site.basePath + path;
      if (document.querySelector(`link[href="${href}"]`)) continue;
      const use = path.endsWith('.js')
        ? { rel: 'modulepreload' }
        : { rel: 'preload', as: path.endsWith('.css') ? 'style' : 'fetch' };
      document.head.append(Object.assign(document.createElement('link'), use, { href, crossOrigin: '' }));
    }
  };
  if (html.lang !== language) preload([], ['common']);

  const loginPath = `${site.basePath}login`;
  const dialogPaths = [loginPath, `${site.basePath}register`];
  // The app's own script is asked for first, or it would wait for a free connection.
  const appAsked = new Promise((resolve) => document.addEventListener('livery:start', resolve));
  const preloadLogin = (): void => void appAsked.then(() => preload(login.files, login.namespaces));
  if (location.pathname === loginPath) preloadLogin();
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (link?.origin !== location.origin || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (link.pathname === loginPath) preloadLogin();
    if (!dialogPaths.includes(link.pathname)) return;
    if ('started' in html.dataset || html.dataset.stale === 'script') return;
    // A new page would fetch the app's script from its start again. The app opens the dialog at this address.
    event.preventDefault();
    const { pathname, search, hash } = location;
    const address = link.pathname + search;
    // Back closes the dialog, as after a later tap. But an address that may hold a token is not kept for it.
    if (dialogPaths.includes(pathname) || hash || /[?&]token=/.test(search)) {
      history.replaceState(history.state, '', address);
    } else {
      // The router keeps an `OverPageState` in `usr`. Only home is known to be fit to stay under a dialog.
      const usr = pathname === site.basePath ? { under: { pathname: '/', search, hash } } : null;
      history.pushState({ usr }, '', address);
    }
    html.dataset.stale = `${html.dataset.stale ?? ''} address`;
  });

  if (!early) return;
  const [prerendered, chosen] = [language.toUpperCase(), html.lang.toUpperCase()];
  const headers = early.headers.map(([name, value]): [string, string] => [
    name,
    name === (site.api.headers.Language ?? 'Language') ? chosen : value,
  ]);
  const answers: Record<string, EarlyAnswer> = (window.liveryAnswers = {});
  // One that the app has not taken by then would be out of date.
  setTimeout(() => delete window.liveryAnswers, 30_000);
  const ask = (model: string): Promise<Answer> => {
    const address = model.replace(`language=${prerendered}`, `language=${chosen}`);
    const asked: EarlyAnswer = fetch(address, { headers }).then(
      async (response) => (asked.answer = { status: response.status, body: await response.text() }),
    );
    return (answers[address] = asked);
  };
  const askForTiles = async (): Promise<unknown> => {
    const [{ body }] = await Promise.all([ask(early.status), appAsked]);
    const status: Status = JSON.parse(body).value;
    if (html.dataset.stale?.includes('page') || 'started' in html.dataset) return undefined;
    if (status.status !== 0 || block(status, location.hostname)) return undefined;
    const allowed = early.calls.filter(({ modId }) => stateOf(status.info.whitelabel ?? [], modId));
    return Promise.all(allowed.map(({ address }) => ask(address)));
  };
  // The app meets the same failure when it takes the answer, and tells the player.
  askForTiles().catch(() => undefined);
}

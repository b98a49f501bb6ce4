import type { Boot } from '../../schemas/page.ts';

/**
 * Runs in the head after `firstPaint`, under the same rules. On a first visit the fonts wait for the app's script:
 * text shows in a system font until they come in any case, and on a slow line they would hold the script up.
 * Later visits find them in the cache, and paint with them at once.
 */
export function lateFonts(bootElementId: string, sheetId: string): void {
  const { site }: Boot = JSON.parse(document.getElementById(bootElementId)?.textContent ?? '');
  const key = `${site.basePath === '/' ? '' : site.basePath}hasFonts`;
  const sheet = document.getElementById(sheetId);
  try {
    if (localStorage.getItem(key)) return;
  } catch {
    // The browser refuses storage, so every visit is a first one.
  }
  sheet?.setAttribute('media', 'not all');
  const onSettled = ({ target }: Event): void => {
    if (!(target instanceof HTMLScriptElement)) return;
    sheet?.removeAttribute('media');
    try {
      localStorage.setItem(key, '1');
    } catch {
      // As above.
    }
  };
  for (const type of ['load', 'error']) document.addEventListener(type, onSettled, true);
}

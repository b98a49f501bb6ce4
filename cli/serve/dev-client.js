// Runs in the pages that `livery dev` serves: reloads after a build, and shows errors over the page.

const script = document.querySelector('script[data-livery-dev]');
const { site = '', version = '' } = script instanceof HTMLElement ? script.dataset : {};

/**
 * Styles set through the DOM need nothing from the page's Content Security Policy.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} style
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, style, ...children) {
  const node = document.createElement(tag);
  node.style.cssText = style;
  node.append(...children);
  return node;
}

/** @type {HTMLDialogElement | undefined} */
let overlay;

/**
 * @param {string[]} errors
 * @returns {void}
 */
function showErrors(errors) {
  overlay?.remove();
  if (errors.length === 0) return;
  const title = errors.length === 1 ? 'Livery found 1 error' : `Livery found ${errors.length} errors`;
  const close = element(
    'button',
    'min-height:44px;padding:0 1rem;border:1px solid #8a8fa8;border-radius:8px;' +
      'background:none;color:inherit;font:inherit;cursor:pointer',
    'Close',
  );
  close.addEventListener('click', () => overlay?.remove());
  const frames = errors.map((error) =>
    element(
      'pre',
      'margin:1rem 0 0;padding:1rem;border-radius:8px;background:#0e0f16;' +
        'font:14px/1.5 ui-monospace,monospace;white-space:pre-wrap;overflow-wrap:anywhere',
      error,
    ),
  );
  overlay = element(
    'dialog',
    'box-sizing:border-box;width:60rem;max-width:calc(100vw - 1rem);margin:auto;padding:1.25rem;' +
      'border:0;border-top:4px solid #ff6b81;border-radius:12px;' +
      'background:#1d1f2c;color:#f2f3f9;box-shadow:0 0 0 100vmax #000b;font:16px/1.5 system-ui,sans-serif',
    element(
      'div',
      'display:flex;gap:1rem;align-items:center;justify-content:space-between',
      element('h2', 'margin:0;font:700 1.25rem/1.3 system-ui,sans-serif;text-transform:none', title),
      close,
    ),
    element('p', 'margin:0;color:#b9bdd1', 'Mend the file and save it. This page follows by itself.'),
    ...frames,
  );
  Object.assign(overlay, { lang: 'en', dir: 'ltr' }).setAttribute('aria-label', title);
  document.body.append(overlay);
  overlay.showModal();
}

/** @type {EventSource | undefined} */
let events;

/**
 * Browsers allow six connections to a host, so a hidden tab gives its own up, and catches up when shown.
 * @returns {void}
 */
function listenWhileVisible() {
  events?.close();
  if (document.hidden) return;
  events = new EventSource(`/__livery/events?site=${encodeURIComponent(site)}`);
  events.addEventListener('message', (event) => {
    /** @type {{ version: string, errors: string[] }} */
    const state = JSON.parse(event.data);
    if (state.version === version) showErrors(state.errors);
    else location.reload();
  });
}

document.addEventListener('visibilitychange', listenWhileVisible);
listenWhileVisible();

// Runs in the pages that `livery dev` serves: a panel with the machines' live states and their events.
import { watchFlows } from '../machines/watch-flows.js';

/** @import { FlowStep } from '../../schemas/flows.ts' */

const longestLog = 200;
const openKey = 'livery-inspector-open';

const css = `
:host {
  all: initial; position: fixed; z-index: 2147483647; inset: auto auto 5rem 0; color-scheme: dark;
  color: #eef0f8; font: 13px/1.5 system-ui, sans-serif;
}
button {
  min-height: 28px; padding: 0 .65rem; border: 1px solid #4a4f6b; border-radius: 6px; background: #232638;
  color: inherit; font: inherit; cursor: pointer;
}
button:hover { background: #30344c }
:focus-visible { outline: 2px solid #8fd3ff; outline-offset: -2px }
.tab {
  min-width: 26px; padding: .7rem 0; border-left: 0; border-radius: 0 8px 8px 0; font-weight: 600;
  writing-mode: vertical-rl;
}
section {
  box-sizing: border-box; width: min(24rem, 100vw - 1rem); margin-left: .5rem; padding: .75rem;
  border: 1px solid #4a4f6b; border-radius: 12px; background: #191b28; box-shadow: 0 .75rem 2.5rem #0009;
}
header { display: flex; gap: .4rem; align-items: center }
h2 { flex: 1; margin: 0; font-size: 15px }
h3 { margin: .75rem 0 .3rem; color: #aab0c9; font-size: 11px; letter-spacing: .06em; text-transform: uppercase }
ul, ol {
  margin: 0; padding: 0; border-radius: 8px; background: #0e0f16; font: 12px/1.5 ui-monospace, monospace;
  list-style: none; overflow-wrap: anywhere;
}
ol { max-height: 35vh; min-height: 2rem; overflow-y: auto }
li { padding: .35rem .6rem; color: #aab0c9 }
li + li { border-top: 1px solid #232638 }
b { color: #8fd3ff; font-weight: 400 }
strong { color: #9be9a8; font-weight: 400 }
ul li { display: flex; flex-wrap: wrap; gap: .3rem; align-items: center }
ul b { margin-right: auto }
ul strong { padding: .1rem .55rem; border-radius: 1rem; background: #17351f; font-weight: 600 }
ol strong { display: block }`;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const running = element('ul', { ariaLabel: 'Running' });
const log = element('ol', { ariaLabel: 'Events', tabIndex: 0 });
const clear = element('button', { type: 'button' }, 'Clear');
const hide = element('button', { type: 'button' }, 'Hide');
const tab = element('button', { type: 'button', className: 'tab', title: 'Alt+Shift+M' }, 'Machines');
const panel = element(
  'section',
  { ariaLabel: 'Machines' },
  element('header', {}, element('h2', {}, 'Machines'), clear, hide),
  element('h3', {}, 'Running'),
  running,
  element('h3', {}, 'Events, the latest first'),
  log,
);
const host = element('div', { lang: 'en', popover: 'manual' });
const frame = element('div', { dir: 'ltr' }, tab, panel);
host.attachShadow({ mode: 'open' }).append(element('style', {}, css), frame);

/** @type {Map<string, FlowStep>} */
const latest = new Map();

/** @returns {void} */
function drawRunning() {
  const rows = [...latest.values()].map(({ machine, states }) =>
    element('li', {}, element('b', {}, machine), ' ', ...states.map((state) => element('strong', {}, state))),
  );
  running.replaceChildren(
    ...(rows.length > 0 ? rows : [element('li', {}, 'None yet. Try Login or Register.')]),
  );
}

watchFlows((step) => {
  const { machine, actor, event, states } = step;
  if (event === 'xstate.stop') latest.delete(actor);
  else latest.set(actor, step);
  drawRunning();
  const name = event.replace(/^xstate\.(\w+)(?:\.actor)?(?:\.\d+(?=\.))?\.?/, '$1 ').trim();
  log.prepend(
    element(
      'li',
      {},
      element('b', {}, machine),
      ` ${name} `,
      element('strong', {}, `→ ${states.join(', ')}`),
    ),
  );
  log.children[longestLog]?.remove();
});

/** @type {Element | null} */
let focusBefore = null;

/**
 * @param {boolean} open
 * @returns {void}
 */
function show(open) {
  panel.hidden = !open;
  tab.hidden = open;
}

/**
 * @param {boolean} open
 * @returns {void}
 */
function toggle(open) {
  show(open);
  sessionStorage.setItem(openKey, String(open));
  if (open) {
    focusBefore = document.activeElement;
    log.focus();
  } else if (focusBefore instanceof HTMLElement && focusBefore !== host && focusBefore.isConnected)
    focusBefore.focus();
  else tab.focus();
}

tab.addEventListener('click', () => toggle(true));
hide.addEventListener('click', () => toggle(false));
clear.addEventListener('click', () => log.replaceChildren());
panel.addEventListener('keydown', (event) => {
  if (event.key !== 'Escape') return;
  // Otherwise it would close the dialog that is being watched.
  event.preventDefault();
  toggle(false);
});
document.addEventListener('keydown', (event) => {
  if (!event.altKey || !event.shiftKey || event.code !== 'KeyM') return;
  event.preventDefault();
  toggle(document.activeElement !== host || Boolean(panel.hidden));
});

/** @type {Element[]} The open modal dialogs, the topmost last. */
let modals = [];

/**
 * A modal dialog makes all outside it inert, so the panel moves into the topmost one. As a popover it
 * is neither clipped nor moved by that dialog.
 * @returns {void}
 */
function followDialogs() {
  const open = [...document.querySelectorAll('dialog:modal')];
  modals = [...new Set([...modals, ...open])].filter((dialog) => open.includes(dialog));
  const parent = modals.at(-1) ?? document.body;
  if (host.parentNode === parent) return;
  parent.append(host);
  if ('showPopover' in host) host.showPopover();
}

new MutationObserver(followDialogs).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ['open'],
});
show(sessionStorage.getItem(openKey) === 'true');
drawRunning();
followDialogs();

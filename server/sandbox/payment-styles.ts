import { scriptFontFiles } from './fonts.ts';

function fontRules([script, file]: [string, string]): string {
  return `@font-face { font-family: ${script}; src: url(assets/${file}); font-weight: 100 900; font-display: block; }
[data-script="${script}"] { --script: ${script}; }`;
}

/** Inline in the payment page, whose policy allows them by hash. */
export const paymentStyles = `
${Object.entries(scriptFontFiles).map(fontRules).join('\n')}
:root {
  color-scheme: light dark; --page: #eef1f6; --card: #fff; --line: #cfd5e2; --text: #151a27;
  --muted: #505a70; --danger: #b3261e;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d111a; --card: #181e2c; --line: #39435a; --text: #f1f4fa; --muted: #aab4ca;
    --danger: #ff9d94;
  }
}
* { box-sizing: border-box; margin: 0; }
body {
  display: grid; place-items: center; min-block-size: 100vh; padding: 1rem; background: var(--page);
  color: var(--text); font: 1rem/1.5 var(--script, system-ui), system-ui, sans-serif;
}
main {
  display: grid; gap: 1.1rem; inline-size: min(26rem, 100%); padding: 1.5rem;
  border: 1px solid var(--line); border-radius: 1.25rem; background: var(--card);
  overflow-wrap: anywhere;
}
header { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.5rem; }
h1 { font-size: 1.15rem; }
mark {
  padding: 0.15rem 0.7rem; border-radius: 1rem; background: #ffd75e; color: #3a2a00;
  font-size: 0.8125rem; font-weight: 700;
}
dl {
  display: grid; padding: 1.25rem; border-radius: 1rem;
  background: #0f5c63 linear-gradient(135deg, #0f5c63, #25307f); color: #fff;
}
dt { font-size: 0.8125rem; }
dt ~ dt { margin-block-start: 0.6rem; }
dd { font-weight: 650; }
dd:first-of-type { font-size: 2rem; line-height: 1.25; }
p { color: var(--muted); font-size: 0.9rem; }
[role="alert"] { color: var(--danger); }
form { display: grid; grid-template-columns: 1fr 1fr; gap: 0.6rem; }
button {
  min-block-size: 3rem; padding: 0.5rem; border: 1px solid var(--line); border-radius: 0.7rem;
  background: none; color: inherit; font: inherit; font-weight: 650; cursor: pointer;
}
button:hover { border-color: var(--muted); }
button:focus-visible { outline: 3px solid var(--text); outline-offset: 2px; }
button[value="paid"] { grid-column: 1 / -1; border-color: transparent; background: #0b7a6b; color: #fff; }
`;

import { createHash } from 'node:crypto';
import english from '../../locales/en/sandbox.json' with { type: 'json' };
import { escapeHtml } from '../../schemas/html.ts';
import { describeLanguage } from '../../schemas/languages.ts';
import type { Messages } from '../../schemas/page.ts';
import { currencySymbol } from '../../schemas/rules/currencies.ts';
import { checkedUnits } from '../../schemas/rules/fees.ts';
import { formatMoney } from '../../schemas/rules/money-format.ts';
import { preloadFont, scriptFontFiles } from './fonts.ts';
import type { SandboxOrder } from './payment-signing.ts';

export const outcomes = ['paid', 'failed', 'cancelled'] as const;

export interface PaymentView {
  order: SandboxOrder;
  language: string;
  messages: Messages;
  /** The platform did not take the last callback. */
  hasFailed?: boolean;
}

const fonts = Object.entries(scriptFontFiles).map(
  ([
    script,
    file,
  ]) => `@font-face { font-family: ${script}; src: url(assets/${file}); font-weight: 100 900; font-display: block; }
[data-script="${script}"] { --script: ${script}; }`,
);

const styles = `
${fonts.join('\n')}
:root { color-scheme: light dark; --page: #eef1f6; --card: #fff; --line: #cfd5e2; --text: #151a27; --muted: #505a70; --danger: #b3261e; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d111a; --card: #181e2c; --line: #39435a; --text: #f1f4fa; --muted: #aab4ca; --danger: #ff9d94; }
}
* { box-sizing: border-box; margin: 0; }
body { display: grid; place-items: center; min-block-size: 100vh; padding: 1rem; background: var(--page); color: var(--text); font: 1rem/1.5 var(--script, system-ui), system-ui, sans-serif; }
main { display: grid; gap: 1.1rem; inline-size: min(26rem, 100%); padding: 1.5rem; border: 1px solid var(--line); border-radius: 1.25rem; background: var(--card); overflow-wrap: anywhere; }
header { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.5rem; }
h1 { font-size: 1.15rem; }
mark { padding: 0.15rem 0.7rem; border-radius: 1rem; background: #ffd75e; color: #3a2a00; font-size: 0.8125rem; font-weight: 700; }
dl { display: grid; padding: 1.25rem; border-radius: 1rem; background: #0f5c63 linear-gradient(135deg, #0f5c63, #25307f); color: #fff; }
dt { font-size: 0.8125rem; }
dt ~ dt { margin-block-start: 0.6rem; }
dd { font-weight: 650; }
dd:first-of-type { font-size: 2rem; line-height: 1.25; }
p { color: var(--muted); font-size: 0.9rem; }
[role="alert"] { color: var(--danger); }
form { display: grid; grid-template-columns: 1fr 1fr; gap: 0.6rem; }
button { min-block-size: 3rem; padding: 0.5rem; border: 1px solid var(--line); border-radius: 0.7rem; background: none; color: inherit; font: inherit; font-weight: 650; cursor: pointer; }
button:hover { border-color: var(--muted); }
button:focus-visible { outline: 3px solid var(--text); outline-offset: 2px; }
button[value="paid"] { grid-column: 1 / -1; border-color: transparent; background: #0b7a6b; color: #fff; }
`;

const stylesHash = createHash('sha256').update(styles).digest('base64');

export function paymentPageHeaders(view: PaymentView | undefined): Record<string, string> {
  const none = ['default-src', 'base-uri', 'frame-ancestors'].map((name) => `${name} 'none'`);
  // The policy on forms covers the redirect after one too.
  const forms = `form-action 'self' ${view ? new URL(view.order.returnUrl).origin : ''}`;
  const own = [`style-src 'sha256-${stylesHash}'`, "font-src 'self'", 'img-src data:'];
  return {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': [...none, ...own, forms].join('; '),
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex',
  };
}

type Say = (key: keyof typeof english.pay) => string;

function checkout({ order, language, hasFailed }: PaymentView, say: Say): string {
  const { currency } = order;
  const style = { locale: describeLanguage(language).locale, currency, symbol: currencySymbol(currency) };
  const facts = [
    ['amount', formatMoney(checkedUnits(order.amount), style)],
    ['payee', order.brandName],
    ['reference', order.reference],
  ] as const;
  return `<dl>${facts.map(([key, value]) => `<dt>${say(key)}</dt><dd><bdi>${escapeHtml(value)}</bdi></dd>`).join('')}</dl>
<p>${say('about')}</p>${hasFailed ? `<p role="alert">${say('unreachable')}</p>` : ''}
<form method="post">${outcomes.map((one) => `<button name="outcome" value="${one}">${say(one)}</button>`).join('')}</form>`;
}

/** Without a view the address is unknown, and so names no brand, language or way back. */
export function paymentPage(view: PaymentView | undefined): string {
  const { tag, dir, script } = describeLanguage(view?.language ?? 'en');
  const wording = view?.messages.pay;
  const say: Say = (key) => {
    const text = typeof wording === 'object' && wording[key];
    return escapeHtml(typeof text === 'string' ? text : english.pay[key]);
  };
  return `<!doctype html>
<html lang="${tag}" dir="${dir}" data-script="${script}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${say('title')}</title>
<link rel="icon" href="data:,">${preloadFont(script, 'assets')}
<style>${styles}</style>
</head>
<body><main>
<header><h1>${say('title')}</h1><mark>${say('playMoney')}</mark></header>
${view ? checkout(view, say) : `<p>${say('gone')}</p>`}
</main></body>
</html>
`;
}

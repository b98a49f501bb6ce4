import { createHash } from 'node:crypto';
import english from '../../locales/en/sandbox.json' with { type: 'json' };
import { escapeHtml } from '../../schemas/html.ts';
import { describeLanguage } from '../../schemas/languages.ts';
import type { Messages } from '../../schemas/page.ts';
import { currencySymbol } from '../../schemas/rules/currencies.ts';
import { checkedUnits } from '../../schemas/rules/fees.ts';
import { formatMoney } from '../../schemas/rules/money-format.ts';
import { preloadFont } from './fonts.ts';
import type { SandboxOrder } from './payment-signing.ts';
import { paymentStyles } from './payment-styles.ts';

export const outcomes = ['paid', 'failed', 'cancelled'] as const;

export interface PaymentView {
  order: SandboxOrder;
  language: string;
  messages: Messages;
  /** The platform did not take the last callback. */
  hasFailed?: boolean;
}

const stylesHash = createHash('sha256').update(paymentStyles).digest('base64');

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
  const rows = facts.map(([key, value]) => `<dt>${say(key)}</dt><dd><bdi>${escapeHtml(value)}</bdi></dd>`);
  const buttons = outcomes.map((one) => `<button name="outcome" value="${one}">${say(one)}</button>`);
  return `<dl>${rows.join('')}</dl>
<p>${say('about')}</p>${hasFailed ? `<p role="alert">${say('unreachable')}</p>` : ''}
<form method="post">${buttons.join('')}</form>`;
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
<style>${paymentStyles}</style>
</head>
<body><main>
<header><h1>${say('title')}</h1><mark>${say('playMoney')}</mark></header>
${view ? checkout(view, say) : `<p>${say('gone')}</p>`}
</main></body>
</html>
`;
}

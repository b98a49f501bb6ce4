import { createHash } from 'node:crypto';
import { escapeHtml } from '../../schemas/html.ts';

const styles = `
:root {
  color-scheme: dark light; --page: #0e0f16; --card: #191b26; --line: #343850; --text: #f2f3f9;
  --muted: #aeb3c9;
}
@media (prefers-color-scheme: light) {
  :root { --page: #f5f6fa; --card: #fff; --line: #d5d8e5; --text: #171925; --muted: #545a73; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 66rem; margin-inline: auto; padding: clamp(2rem, 12vh, 7rem) 1.25rem 3rem; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: clamp(1.75rem, 5vw, 2.75rem); line-height: 1.15; letter-spacing: -0.02em; }
p { max-width: 42rem; margin: 0.75rem 0 0; color: var(--muted); }
code { color: var(--text); font: 0.92em ui-monospace, monospace; }
ul {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr)); gap: 1.25rem;
  margin: 2.5rem 0 0; padding: 0; list-style: none;
}
a {
  display: block; height: 100%; overflow: hidden; padding-bottom: 1.25rem; border: 1px solid var(--line);
  border-radius: 1rem; background: var(--card); color: inherit; text-decoration: none;
}
a:hover { border-color: var(--muted); }
a:hover strong { text-decoration: underline; }
a:focus-visible { outline: 3px solid var(--text); outline-offset: 3px; }
a > * { display: block; }
svg { width: 100%; height: 7.5rem; }
img {
  position: relative; margin: -2.25rem 1rem 0.5rem; border: 4px solid var(--card); border-radius: 1.1rem;
  background: var(--card);
}
strong, small { margin-inline: 1.25rem; }
strong { font-size: 1.25rem; }
small { color: var(--muted); font-size: 0.9rem; }
`;

const favicon = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="4" fill="#7c5cff"/>' +
    '<path d="M3 13 7 3h2L5 13zm4 0 4-10h2L9 13z" fill="#fff"/></svg>',
);

export const plainPageHeaders: Readonly<Record<string, string>> = {
  'content-security-policy': [
    "default-src 'self'",
    `style-src 'sha256-${createHash('sha256').update(styles).digest('base64')}'`,
    "img-src 'self' data:",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'x-robots-tag': 'noindex',
};

/** A page of the server's own, which belongs to no brand. `title` is text and `body` is HTML. */
export function plainPage(title: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} · Livery</title>
<link rel="icon" href="data:image/svg+xml,${favicon}">
<style>${styles}</style>
</head>
<body><main><h1>${escapeHtml(title)}</h1>${body}</main></body>
</html>
`;
}

/** Names no brand: whoever reaches a server by a stray name is not told whose it is. */
export function unknownHostPage(host: string): string {
  return plainPage(
    'Invalid URL, please contact customer service',
    `<p>No brand on this server answers at <code>${escapeHtml(host)}</code>.</p>
<p>If it is yours, add it to <code>domains</code> in the merchant’s config and run <code>livery build</code>.
Each brand also answers at <code>&lt;id&gt;.localhost</code> on the server’s own machine.</p>`,
  );
}

export const notBuiltPage = plainPage(
  'This site is not built',
  `<p>Please try again in a little while.</p>
<p>If it is yours, run <code>livery build</code> with the server’s <code>--env</code> and <code>--out-dir</code>.
The server’s log says what is missing.</p>`,
);

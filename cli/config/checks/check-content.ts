// Warns of what the browser will drop from the operator's own HTML and CSS. The guard itself is
// runtime/ui/rich-text.tsx, so a scan for opening tags will do here, and no build has to load a parser.
import { readFileSync } from 'node:fs';
import { isWrittenLink } from '../../../schemas/html.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { apiOrigins, isOnOrigins } from '../../../schemas/rules/origins.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { quote } from '../../diagnostics/wording.ts';
import { placeAt } from '../place.ts';
import { decodeText } from '../read-text.ts';
import { nameInRoot } from '../read/find-file.ts';

type Words = Pick<Diagnostic, 'code' | 'message' | 'hint'>;
type Finding = Words & { offset: number; length: number };

const mostPerFile = 20;
const scriptCure = 'Put the code in a file, and list it in "scripts".';
const styleCure = 'Put the rules in the file that "theme.css" names.';
const pictureCure = 'Use <img> with a full https:// address, and list its origin in "origins.images".';
const cures: readonly [RegExp, string][] = [
  [/^script$/, scriptCure],
  [/^(style|link)$/, styleCure],
  [
    /^(iframe|frame|object|embed|video|audio)$/,
    'Link to it, or give it a page of its own with "frame" in place of "html".',
  ],
  [
    /^(form|input|select|textarea|button)$/,
    'Host the form elsewhere, and link to it or show it as a page with "frame".',
  ],
  [/^svg$/, pictureCure],
];

const openingTag = /<!--[^]*?(?:-->|$)|<([a-z][\w-]*)((?:[^<>"']|"[^"]*"|'[^']*')*)>/gi;
const attribute = /([^\s=/]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g;

function dropped(what: string, hint: string): Words {
  return { code: 'dropped-html', message: `${what} will be dropped from the page.`, hint };
}

function checkAttributes(tag: string, text: string, origins: readonly string[]): Words[] {
  return [...text.matchAll(attribute)].flatMap(([, written = '', double, single, bare]) => {
    const name = written.toLowerCase();
    const value = (double ?? single ?? bare ?? '').trim();
    if (name === 'style') return dropped('This "style" attribute', styleCure);
    if (name.startsWith('on')) return dropped(`This ${quote(name)} attribute`, scriptCure);
    if (tag === 'img' && name === 'src' && !isOnOrigins(value, origins))
      return dropped(`The picture ${quote(value)}`, pictureCure);
    if (tag !== 'a' || name !== 'href' || isWrittenLink(value)) return [];
    return dropped(
      `The link to ${quote(value)}`,
      'Write a route such as "/pages/about", or an https://, mailto: or tel: address.',
    );
  });
}

function scanHtml(html: string, origins: readonly string[]): Finding[] {
  const findings: Finding[] = [];
  const tags = new RegExp(openingTag);
  for (let match = tags.exec(html); match && findings.length < mostPerFile; match = tags.exec(html)) {
    const tag = match[1]?.toLowerCase();
    if (!tag) continue;
    const cure = cures.find(([names]) => names.test(tag))?.[1];
    const found = cure ? [dropped(`This <${tag}>`, cure)] : checkAttributes(tag, match[2] ?? '', origins);
    for (const words of found) findings.push({ ...words, offset: match.index, length: tag.length + 1 });
    if (!cure) continue;
    // One warning covers all that a dropped element holds.
    const closing = new RegExp(`</${tag}\\s*>`, 'gi');
    closing.lastIndex = tags.lastIndex;
    if (closing.test(html)) tags.lastIndex = closing.lastIndex;
  }
  return findings;
}

function scanCss(css: string): Finding[] {
  const tokens = /\/\*[^]*?(?:\*\/|$)|\burl\(\s*(?:"([^"]*)"|'([^']*)'|([^\s)]*))|"[^"\n]*"|'[^'\n]*'/gi;
  return [...css.matchAll(tokens)].flatMap(({ 0: token, 1: double, 2: single, 3: bare, index }) => {
    const address = double ?? single ?? bare;
    if (!address || /^([a-z][a-z\d+.-]*:|[/#])/i.test(address)) return [];
    return {
      code: 'relative-url',
      message: `${quote(address)} will not load: this sheet is inlined in each page, and its files are not copied.`,
      hint: 'Use a data: address, or a full one inside "origins.images". For a typeface, use "theme.font".',
      offset: index,
      length: token.length,
    };
  });
}

export function checkContent(merchant: ResolvedMerchant, root: string): Diagnostic[] {
  const { pages, theme, domains, apiUrl } = merchant;
  const origins = [
    ...merchant.origins.images,
    ...domains.map((domain) => `https://${domain}`),
    ...apiOrigins(apiUrl),
  ];
  const check = (path: string, scan: (text: string) => Finding[]): Diagnostic[] => {
    const file = { path, name: nameInRoot(root, path), text: decodeText(readFileSync(path)) };
    return scan(file.text)
      .slice(0, mostPerFile)
      .map(({ offset, length, ...words }) => ({
        severity: 'warning',
        ...placeAt(file, offset, length),
        ...words,
      }));
  };
  const htmlFiles = pages.flatMap((page) => {
    if (!('html' in page)) return [];
    return typeof page.html === 'string' ? [page.html] : Object.values(page.html);
  });
  return [
    ...[...new Set(htmlFiles)].flatMap((path) => check(path, (html) => scanHtml(html, origins))),
    ...(theme.css ? check(theme.css, scanCss) : []),
  ];
}

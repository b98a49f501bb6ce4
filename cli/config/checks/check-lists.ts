import { didYouMean, quote } from '../../diagnostics/wording.ts';
import { placeOf } from '../place.ts';
import { findNearest } from '../tree.ts';
import type { Subject } from './subject.ts';

export function checkDuplicates({ config, tree, error }: Subject): void {
  const lists = [
    ['vendor', 'vendors', 'code', config.vendors?.map(({ code }) => code)],
    ['page', 'pages', 'slug', config.pages?.map(({ slug }) => slug)],
    [
      'promotion',
      'server.content.promotions',
      'key',
      config.server?.content?.promotions?.map(({ key }) => key),
    ],
  ] as const;
  for (const [noun, list, key, names = []] of lists) {
    const folded = names.map((name) => name.toUpperCase());
    const lineOf = (index: number): number | undefined =>
      placeOf(findNearest(tree, `${list}[${index}].${key}`).tree).line;
    for (const [index, name] of names.entries()) {
      const first = folded.indexOf(name.toUpperCase());
      if (first === index) continue;
      error(`${list}[${index}].${key}`, {
        code: `duplicate-${noun}`,
        message: `The ${noun} ${quote(name)} is listed twice, on line ${lineOf(first)} and line ${lineOf(index)}.`,
        hint: noun === 'vendor' ? 'Keep one, with all its categories.' : `Give each its own "${key}".`,
      });
    }
  }
}

export function checkPages({ config, isSound, error }: Subject): void {
  for (const [index, { slug, html, frame }] of (config.pages ?? []).entries()) {
    if (html && frame) {
      const message = `The page ${quote(slug)} has both "html" and "frame".`;
      error(`pages[${index}].frame`, {
        code: 'conflicting-keys',
        message,
        hint: 'Keep one of them.',
        atKey: true,
      });
    } else if (!html && !frame && isSound('pages')) {
      const hint = `Add "html": "${slug}.html", or "frame" with an https address.`;
      error(`pages[${index}]`, {
        code: 'missing-key',
        message: `The page ${quote(slug)} has no content.`,
        hint,
      });
    }
  }
}

export function checkScripts({ config, error }: Subject): void {
  for (const [index, { data = {} }] of (config.scripts ?? []).entries()) {
    for (const name of Object.keys(data).filter((key) => !/^(?!data-)[\w-]+$/.test(key))) {
      error(`scripts[${index}].data.${name}`, {
        code: 'invalid-value',
        message: `${quote(name)} cannot name a script’s setting.`,
        hint: 'Write what follows "data-", in letters, digits and hyphens, such as "site-id".',
        atKey: true,
      });
    }
  }
}

/** Without a `vendors` key the server's vendors are shown, and any code may be one of those. */
export function checkVendorCode(
  { config: { vendors }, isSound, error }: Subject,
  path: string,
  code: string,
): void {
  const codes = vendors?.map((vendor) => vendor.code);
  if (!codes || !isSound('vendors') || codes.some((known) => known.toUpperCase() === code.toUpperCase()))
    return;
  const hint = didYouMean(code, codes, 'Add it there, or remove it here.');
  error(path, { code: 'unknown-vendor', message: `${quote(code)} is not in "vendors".`, hint });
}

export function checkLobby(subject: Subject): void {
  for (const list of ['esportsVendors', 'cockfightVendors', 'mxwinVendors'] as const) {
    for (const [index, code] of (subject.config.lobby?.[list] ?? []).entries()) {
      checkVendorCode(subject, `lobby.${list}[${index}]`, code);
    }
  }
}

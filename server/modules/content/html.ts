import sanitize from 'sanitize-html';
import { removedFrom, writtenAttributes, writtenTags } from '../../../schemas/html.ts';
import type { Wording } from '../../../schemas/staff/wording.ts';
import type { Text } from '../../../schemas/text.ts';
import { isHttps, isPath } from '../../origins.ts';

export function isRoute(link: string): boolean {
  return link.startsWith('/') && isPath(link);
}

function safeLink(tagName: string, { href = '' }: sanitize.Attributes): sanitize.Tag {
  if (isHttps(href)) return { tagName, attribs: { href, target: '_blank', rel: 'noopener noreferrer' } };
  const stays = isRoute(href) || /^(?:mailto|tel):/i.test(href);
  return stays ? { tagName, attribs: { href } } : { tagName: 'span', attribs: {} };
}

/** Keeps formatting, tables, links and pictures, and tells where the pictures come from. */
export function sanitiseHtml(dirty: string): { html: string; images: string[] } {
  const images: string[] = [];
  const html = sanitize(dirty, {
    allowedTags: writtenTags,
    allowedAttributes: writtenAttributes,
    allowedSchemes: ['https', 'mailto', 'tel'],
    allowProtocolRelative: false,
    transformTags: {
      // The page has its own first heading.
      h1: 'h2',
      a: safeLink,
      img: (tagName, attribs) => {
        if (attribs.src) images.push(attribs.src);
        return { tagName, attribs: { alt: '', ...attribs } };
      },
    },
  });
  return { html, images };
}

export function sanitiseText(text: Text): Text {
  if (typeof text === 'string') return sanitiseHtml(text).html;
  return Object.fromEntries(Object.entries(text).map(([tag, html]) => [tag, sanitiseHtml(html).html]));
}

/** What sanitising takes out of these texts, each thing once. */
export function removedIn(wording: Wording): string[] {
  const removed: string[] = [];
  const onOpenTag = (tag: string, attributes: sanitize.Attributes): void => {
    removed.push(...removedFrom(tag, attributes));
  };
  for (const html of Object.values(wording)) sanitize(html, { onOpenTag });
  return [...new Set(removed)];
}

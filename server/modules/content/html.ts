import sanitize from 'sanitize-html';
import { writtenAttributes, writtenTags } from '../../../schemas/html.ts';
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

import purify from 'dompurify';
import { isWrittenLink, writtenTags } from '../../schemas/html.ts';
import { tableScroller } from './rich-text.css.ts';

// An operator's own pages and platform may use a little more than staff can write.
const allowed = {
  ALLOWED_TAGS: [...writtenTags, ...'dd del dl dt figcaption figure h1 pre section'.split(' ')],
  ALLOWED_ATTR: 'href src alt width height colspan rowspan scope lang dir start type'.split(' '),
  ALLOW_DATA_ATTR: false,
};

interface Place {
  /** Fits a link to one of the site's routes. */
  linkRoute: (link: HTMLAnchorElement, route: string) => void;
  /** Where to load a picture from. Without an address it is left out. */
  imageAddress: (src: string) => string | undefined;
}

/** Sanitises HTML, and fits its links and pictures to the page that shows it. */
export function safeFragment(html: string, { linkRoute, imageAddress }: Place): DocumentFragment {
  const fragment = purify.sanitize(html, { ...allowed, RETURN_DOM_FRAGMENT: true }) ?? new DocumentFragment();
  for (const link of fragment.querySelectorAll('a')) {
    const href = link.getAttribute('href') ?? '';
    if (!isWrittenLink(href)) link.removeAttribute('href');
    else if (href.startsWith('/')) linkRoute(link, href);
    else if (/^https:/i.test(href)) Object.assign(link, { target: '_blank', rel: 'noopener noreferrer' });
  }
  for (const image of fragment.querySelectorAll('img')) {
    const src = imageAddress(image.getAttribute('src') ?? '');
    if (src) Object.assign(image, { loading: 'lazy', alt: image.alt, src });
    else image.remove();
  }
  // A wide table scrolls, also by keyboard, rather than break its figures over lines.
  for (const table of fragment.querySelectorAll('table')) {
    const scroller = Object.assign(document.createElement('div'), { className: tableScroller, tabIndex: 0 });
    table.replaceWith(scroller);
    scroller.append(table);
  }
  // The screen has its own `h1`.
  for (const heading of fragment.querySelectorAll('h1')) {
    const lower = document.createElement('h2');
    heading.replaceWith(lower);
    lower.append(...heading.childNodes);
  }
  return fragment;
}

import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { removedFrom, withParagraphs } from '../../../schemas/html.ts';
import { prose } from '../../ui/rich-text.css.ts';
import { safeFragment } from '../../ui/safe-html.ts';

/** What the server will take out of this HTML. A template's content is inert: it runs and loads nothing. */
export function removedIn(html: string): string[] {
  const template = document.createElement('template');
  template.innerHTML = html;
  const removed = [...template.content.querySelectorAll('*')].flatMap(({ localName, attributes }) =>
    removedFrom(localName, Object.fromEntries([...attributes].map(({ name, value }) => [name, value]))),
  );
  return [...new Set(removed)];
}

/** HTML as a site shows it. Its routes lead nowhere, since the console does not have them. */
export function HtmlPreview({ html }: { html: string }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fragment = safeFragment(withParagraphs(html), {
      linkRoute: (link) => link.addEventListener('click', (event) => event.preventDefault()),
      imageAddress: (src) => src,
    });
    ref.current?.replaceChildren(fragment);
  }, [html]);
  return <div ref={ref} className={prose} dir="auto" />;
}

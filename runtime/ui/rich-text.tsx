import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { type Api, useApi } from '../lib/api.ts';
import { isAllowedImage, uploadedAddress } from '../lib/cdn.ts';
import { type OverPageState, overPageRoute } from '../lib/over-page.ts';
import { prose } from './rich-text.css.ts';
import { safeFragment } from './safe-html.ts';
import { directionOf } from './written.tsx';

function toFragment(html: string, api: Api, linksInNewTab: boolean): DocumentFragment {
  return safeFragment(html, {
    linkRoute(link, route) {
      if (linksInNewTab) link.target = '_blank';
      else link.dataset.route = route;
      link.href = api.site.basePath + route.slice(1);
    },
    imageAddress: (src) => (isAllowedImage(api, src) ? src : uploadedAddress(api, src)),
  });
}

interface RichTextProps {
  html: string;
  /** Also those to this site, where leaving would lose a form. */
  linksInNewTab?: boolean;
}

/** The one place where HTML from the server or the operator enters the page. */
export function RichText({ html, linksInNewTab = false }: RichTextProps): ReactNode {
  const api = useApi();
  const navigate = useNavigate();
  const here = useLocation();
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    element.replaceChildren(toFragment(html, api, linksInNewTab));
    element.dir = directionOf(element.textContent) ?? '';
  }, [html, api, linksInNewTab]);

  useLayoutEffect(() => {
    const element = ref.current;
    const followRoute = (event: MouseEvent): void => {
      const route = event.target instanceof Element && event.target.closest('a')?.dataset.route;
      if (!route || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      // A dialog's address opens over the page that is on screen, and takes the place of another dialog's.
      const replace = overPageRoute(here.pathname) !== undefined;
      const state: OverPageState | null = replace ? here.state : { under: here };
      void navigate(route, overPageRoute(route.replace(/[?#].*/, '')) && { replace, state });
    };
    element?.addEventListener('click', followRoute);
    return () => element?.removeEventListener('click', followRoute);
  }, [navigate, here]);

  return <div ref={ref} className={prose} data-part="rich-text" />;
}

import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { type Boot, bootElementId, rootElementId } from '../schemas/page.ts';
import { App } from './app/app.tsx';
import { followSchemeWithBarColor } from './app/bar-color.ts';
import { takeHandOffFromAddress } from './app/hand-off.ts';
import { createQueryClient } from './app/query-client.ts';
import { changeLanguage, createI18n } from './lib/i18n.ts';
import { takeLinkTokenFromAddress } from './lib/link-token.ts';
import { visitCodes } from './lib/visit-codes.ts';

async function start(): Promise<void> {
  const root = document.getElementById(rootElementId);
  if (!root) throw new Error('The page has no root element');
  const boot: Boot = JSON.parse(document.getElementById(bootElementId)?.textContent ?? '');
  const html = document.documentElement;
  takeHandOffFromAddress();
  takeLinkTokenFromAddress();
  visitCodes(boot.site);
  followSchemeWithBarColor();

  // The first-paint script has chosen the language. If its messages cannot be had, the page's own will do.
  const i18n = createI18n(boot);
  if (html.lang !== boot.language) {
    await changeLanguage(i18n, boot.site, html.lang).catch(async (error: unknown) => {
      reportError(error);
      await changeLanguage(i18n, boot.site, boot.language);
    });
  }

  const app = (
    <BrowserRouter basename={boot.site.basePath}>
      <App boot={boot} i18n={i18n} queryClient={createQueryClient()} />
    </BrowserRouter>
  );
  html.dataset.started = '';
  // A transition renders in slices, so that a cheap phone still scrolls meanwhile.
  startTransition(() => {
    if (boot.page === 'home' && !html.hasAttribute('data-stale')) hydrateRoot(root, app);
    else createRoot(root).render(app);
  });
}

start().catch(reportError);

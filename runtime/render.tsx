import { text } from 'node:stream/consumers';
import { prerenderToNodeStream } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { type Boot, type Renderer, bootElementId } from '../schemas/page.ts';
import { matchLanguage } from '../schemas/rules/match-language.ts';
import { App } from './app/app.tsx';
import { firstPaint } from './app/first-paint.ts';
import { createQueryClient } from './app/query-client.ts';
import { homePaths } from './lib/home-paths.ts';
import { createI18n } from './lib/i18n.ts';

export const firstPaintScript: Renderer['firstPaintScript'] = `(${firstPaint.toString()})(${JSON.stringify(bootElementId)},${JSON.stringify(homePaths)},${matchLanguage.toString()})`;

export async function renderBody(boot: Boot): Promise<string> {
  const { basePath } = boot.site;
  const frameOnly = boot.page === 'frame';
  const { prelude } = await prerenderToNodeStream(
    <StaticRouter basename={basePath} location={frameOnly ? `${basePath}app.html` : basePath}>
      <App boot={boot} i18n={createI18n(boot)} queryClient={createQueryClient()} frameOnly={frameOnly} />
    </StaticRouter>,
    { progressiveChunkSize: Infinity },
  );
  return text(prelude);
}

import { text } from 'node:stream/consumers';
import { prerenderToNodeStream } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import {
  type Boot,
  type Prerendered,
  type Renderer,
  bootElementId,
  fontsElementId,
  messagesPath,
} from '../schemas/page.ts';
import { stateInTree } from '../schemas/rules/flags.ts';
import { matchLanguage } from '../schemas/rules/match-language.ts';
import { App } from './app/app.tsx';
import { earlyCalls } from './app/early-calls.ts';
import { firstPaint } from './app/first-paint.ts';
import { headStart } from './app/head-start.ts';
import { lateFonts } from './app/late-fonts.ts';
import { createQueryClient } from './app/query-client.ts';
import { homePaths } from './lib/home-paths.ts';
import { createI18n } from './lib/i18n.ts';
import { blockOf } from './lib/status.ts';

/** The source of a call, whose functions are given by their own source. */
function callOf(called: (...args: never[]) => void, ...args: unknown[]): string {
  const sources = args.map((arg) => (typeof arg === 'function' ? arg.toString() : JSON.stringify(arg)));
  return `(${called.toString()})(${sources.join()})`;
}

export const firstPaintScript: Renderer['firstPaintScript'] = [
  callOf(firstPaint, bootElementId, homePaths, matchLanguage),
  callOf(headStart, bootElementId, blockOf, stateInTree, messagesPath),
  callOf(lateFonts, bootElementId, fontsElementId),
].join(';');

export async function prerender(boot: Boot): Promise<Prerendered> {
  const { basePath } = boot.site;
  const frameOnly = boot.page === 'frame';
  const queryClient = createQueryClient();
  const { prelude } = await prerenderToNodeStream(
    <StaticRouter basename={basePath} location={frameOnly ? `${basePath}app.html` : basePath}>
      <App boot={boot} i18n={createI18n(boot)} queryClient={queryClient} frameOnly={frameOnly} />
    </StaticRouter>,
    { progressiveChunkSize: Infinity },
  );
  return { body: await text(prelude), early: earlyCalls(boot, queryClient) };
}

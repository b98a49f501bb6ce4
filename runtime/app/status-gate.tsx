import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useDeferredValue, useMemo, useSyncExternalStore } from 'react';
import { ApiContext, createApi } from '../lib/api.ts';
import { isOnBreak, subscribeToSession } from '../lib/session-store.ts';
import { useLanguage, useSite } from '../lib/site.ts';
import { blockOf, statusQuery } from '../lib/status.ts';
import { useHydrated } from '../lib/use-hydrated.ts';
import { BlockedPage, StatusFailedPage } from './blocked-page.tsx';

/**
 * Asks for the status, and gives the app its API. While the answer is awaited the frame shows and no other
 * call is made; a status that blocks the visitor replaces the whole app.
 */
export function StatusGate({ children }: { children: ReactNode }): ReactNode {
  const site = useSite();
  const language = useLanguage().tag;
  const { data, error, errorUpdateCount, isFetching, refetch } = useQuery(statusQuery(site, language));
  // The status may be here before the app, and the prerendered page was made without it.
  const status = useHydrated() ? data : undefined;
  const hidesMarketing = useSyncExternalStore(
    subscribeToSession,
    () => isOnBreak(site),
    () => false,
  );
  const block = status && blockOf(status, location.hostname);
  // The whole app renders again for a status, so it does that in slices. A block holds at once.
  const deferred = useDeferredValue(status);
  const shown = block ? status : deferred;
  const api = useMemo(
    () => createApi(site, language, shown, hidesMarketing),
    [site, language, shown, hidesMarketing],
  );

  let page = children;
  if (block) page = <BlockedPage block={block} status={status} />;
  // Not `error` alone: it is cleared during each new attempt, and the frame would flash.
  else if (!status && errorUpdateCount > 0) {
    page = <StatusFailedPage error={error} busy={isFetching} onRetry={() => void refetch()} />;
  }
  return <ApiContext value={api}>{page}</ApiContext>;
}

import type { QueryClient } from '@tanstack/react-query';
import { balanceCall, playStateCall } from '../../../schemas/api/endpoints.generated.ts';
import type { SiteConfig } from '../../../schemas/site.ts';

const pollMs = 5000;

/** The origins that a game may run on: those that the page's Content Security Policy lets it frame. */
export function gameOrigins(site: SiteConfig): string[] {
  return [...site.origins.frames, location.origin, new URL(site.apiUrl, location.href).origin];
}

/** Asks again wherever the balance is on screen. A trial player has none there, and so makes no call. */
export function refreshBalance(queryClient: QueryClient, cancelRefetch = true): void {
  void queryClient.invalidateQueries({ queryKey: [balanceCall.name] }, { cancelRefetch });
}

/**
 * Keeps the balance, and any news of a limit or a reality check, fresh while a game is open: until `isOver` says so,
 * or the returned function is called.
 */
export function followPlay(queryClient: QueryClient, isOver: () => boolean = () => false): () => void {
  function refresh(): void {
    // On a slow line, starting afresh each time would never finish.
    refreshBalance(queryClient, false);
    void queryClient.invalidateQueries({ queryKey: [playStateCall.name] }, { cancelRefetch: false });
  }
  const timer = setInterval(() => (isOver() ? stop() : refresh()), pollMs);

  function stop(): void {
    clearInterval(timer);
    refreshBalance(queryClient);
  }
  return stop;
}

import { QueryCache, QueryClient } from '@tanstack/react-query';
import { systemStatusCall } from '../../schemas/api/endpoints.generated.ts';
import { ApiError } from '../lib/api-error.ts';

/** Refusals that mean our copy of the status is out of date. */
const statusChanges = new Set(['maintenance', 'region-restricted', 'module-disabled']);

export function createQueryClient(): QueryClient {
  const client: QueryClient = new QueryClient({
    queryCache: new QueryCache({
      onError: (error, query) => {
        if (query.queryKey[0] === systemStatusCall.name) return;
        if (error instanceof ApiError && statusChanges.has(error.errorCode ?? '')) {
          void client.invalidateQueries({ queryKey: [systemStatusCall.name] }, { cancelRefetch: false });
        }
      },
    }),
    defaultOptions: {
      queries: {
        staleTime: 60_000,
        // Offline, a call fails and says so, instead of waiting in silence.
        networkMode: 'always',
        refetchOnReconnect: true,
        retry: (failures, error) => failures < 1 && error instanceof ApiError && error.kind === 'network',
      },
      // Or a claim made offline would be sent later, unasked.
      mutations: { networkMode: 'always' },
    },
  });
  return client;
}

import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQueryClient,
} from '@tanstack/react-query';
import { protectionCall } from '../../../schemas/api/endpoints.generated.ts';
import type { Protection } from '../../../schemas/api/protection.ts';
import { type Api, useApi } from '../../lib/api.ts';
import { useOwnQuery } from '../../lib/use-own-query.ts';

export function useProtection(): UseQueryResult<Protection> {
  // A wait can end, and play in another window uses limits up.
  return useOwnQuery(protectionCall, {}, { refetchInterval: 30_000 });
}

/** A call that answers with how the player's protection then stands, which the page shows at once. */
export function useProtectionChange<Input = void>(
  call: (api: Api, input: Input) => Promise<Protection>,
): UseMutationResult<Protection, Error, Input> {
  const api = useApi();
  const queryClient = useQueryClient();
  const shown = { queryKey: [protectionCall.name], type: 'active' } as const;
  return useMutation({
    mutationFn: (input) => call(api, input),
    onSuccess: (protection) => queryClient.setQueriesData(shown, protection),
    onError: () => void queryClient.invalidateQueries(shown),
  });
}

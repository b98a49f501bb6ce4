import {
  type QueryClient,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQueryClient,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import type { CallReply } from '../../../schemas/api/calls.ts';
import {
  balanceCall,
  withdrawOptionsCall,
  withdrawalsCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { WithdrawOptions } from '../../../schemas/api/withdrawals.ts';
import { openStatuses } from '../../../schemas/rules/withdrawals.ts';
import { useOwnQuery } from '../../lib/use-own-query.ts';

const pollMs = 3000;

function refresh(queryClient: QueryClient, cancelRefetch: boolean): void {
  for (const { name } of [balanceCall, withdrawOptionsCall, withdrawalsCall]) {
    void queryClient.invalidateQueries({ queryKey: [name] }, { cancelRefetch });
  }
}

export function useWithdrawOptions(): UseQueryResult<WithdrawOptions> {
  return useOwnQuery(withdrawOptionsCall, {});
}

/** Asks again for as long as one of them is open, and refreshes what each step changes. */
export function useFollowedWithdrawals(
  fields: { id: number } | { open: true },
): UseQueryResult<CallReply<'withdrawals'>> {
  const queryClient = useQueryClient();
  const followed = useOwnQuery(withdrawalsCall, fields, {
    refetchInterval: ({ state }) =>
      state.data?.rows.some(({ status }) => openStatuses.includes(status)) ? pollMs : false,
  });

  const statuses = followed.data?.rows.map(({ status }) => status).join();
  useEffect(() => {
    if (statuses !== undefined) refresh(queryClient, false);
  }, [statuses, queryClient]);
  return followed;
}

/** A change to withdrawals or payout accounts. */
export function useWithdrawAction<Reply, Fields = void>(
  action: (fields: Fields) => Promise<Reply>,
): UseMutationResult<Reply, Error, Fields> {
  const queryClient = useQueryClient();
  return useMutation({
    // Its fields may hold a password.
    gcTime: 0,
    mutationFn: action,
    // After a failure too: only the reply may have been lost.
    onSettled: () => refresh(queryClient, true),
  });
}

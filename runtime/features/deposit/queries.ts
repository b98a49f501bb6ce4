import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQueryClient,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Deposit } from '../../../schemas/api/deposits.ts';
import { depositCall, depositsCall } from '../../../schemas/api/endpoints.generated.ts';
import { useSession } from '../../lib/session.ts';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { refreshBalance } from '../wallet/follow-play.ts';

const pollMs = 3000;

/** Asks for the balance again whenever `stage` changes. */
function useBalanceFollowing(stage: string | undefined): void {
  const queryClient = useQueryClient();
  useEffect(() => {
    if (stage !== undefined) refreshBalance(queryClient);
  }, [queryClient, stage]);
}

/** One deposit, followed until it ends. */
export function useDeposit(reference: string): UseQueryResult<Deposit> {
  const deposit = useOwnQuery(
    depositCall,
    { reference },
    { refetchInterval: ({ state }) => Boolean(state.data && !state.data.endedAt) && pollMs },
  );
  useBalanceFollowing(deposit.data?.status);
  return deposit;
}

/** The deposits that have not ended, followed while there are any. */
export function useOpenDeposits(): Deposit[] {
  const { data } = useOwnQuery(
    depositsCall,
    { open: true },
    { refetchInterval: ({ state }) => Boolean(state.data?.rows.length) && pollMs },
  );
  useBalanceFollowing(data?.rows.map(({ reference }) => reference).join());
  return data?.rows ?? [];
}

/** A call that answers with a deposit, which then shows without another request. */
export function useDepositChange<Fields = void>(
  change: (fields: Fields) => Promise<Deposit>,
): UseMutationResult<Deposit, Error, Fields> {
  const { member } = useSession();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: change,
    async onSuccess(deposit) {
      const queryKey = [depositCall.name, member?.id, { reference: deposit.reference }];
      // A poll that is under way would bring the old status back.
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, deposit);
    },
    // Only the reply may have been lost, or staff were quicker.
    onError() {
      for (const { name } of [depositCall, depositsCall])
        void queryClient.invalidateQueries({ queryKey: [name] });
    },
  });
}

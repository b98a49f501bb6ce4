import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import type { CallRequest } from '../../../schemas/api/calls.ts';
import { walletTransferCall } from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import { useIdempotent } from '../../lib/idempotency.ts';
import { send } from '../../lib/send.ts';
import { refreshBalance } from './follow-play.ts';

export function useTransfer(): UseMutationResult<unknown, Error, CallRequest<'walletTransfer'>> {
  const api = useApi();
  const queryClient = useQueryClient();
  const once = useIdempotent();
  return useMutation({
    mutationFn: (fields) => once(fields, (options) => send(api, walletTransferCall, fields, options)),
    // After a failure too: the money may have moved and only the reply been lost.
    onSettled: () => refreshBalance(queryClient),
  });
}

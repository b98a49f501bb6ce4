import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQueryClient,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import type { CallReply } from '../../../schemas/api/calls.ts';
import { activitiesCall, unreadMessagesCall } from '../../../schemas/api/endpoints.generated.ts';
import { amendMember } from '../../lib/session-store.ts';
import { useSite } from '../../lib/site.ts';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { refreshBalance } from '../wallet/follow-play.ts';

/** The list, which also keeps the menu's badge true. */
export function useActivities(): UseQueryResult<CallReply<'activities'>> {
  const site = useSite();
  const query = useOwnQuery(activitiesCall, {});
  const count = query.data?.available;
  useEffect(() => {
    if (count !== undefined) amendMember(site, { availablePromotionCount: count });
  }, [site, count]);
  return query;
}

/** A call that moves an activity on. The list loads again after a refusal too, which may be about newer terms. */
export function useStep(call: () => Promise<unknown>): UseMutationResult<unknown, Error, void> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: call,
    onSuccess() {
      refreshBalance(queryClient);
      void queryClient.invalidateQueries({ queryKey: [unreadMessagesCall.name] });
    },
    onSettled: () => queryClient.invalidateQueries({ queryKey: [activitiesCall.name] }),
  });
}

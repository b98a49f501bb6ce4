import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import {
  drawTicketCall,
  drawnTicketsCall,
  prizeDrawsCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { PrizeDraw } from '../../../schemas/api/tickets.ts';
import type { Prize } from '../../../schemas/tickets.ts';
import { ApiError } from '../../lib/api-error.ts';
import { useApi } from '../../lib/api.ts';
import { useReducedMotion } from '../../lib/motion.ts';
import { send } from '../../lib/send.ts';
import { refreshBalance } from '../wallet/follow-play.ts';

interface Draw {
  /** The result, with the odds under which it was drawn. */
  drawn: { ticketId: number; place: number; prizes: readonly Prize[] } | undefined;
  isRevealed: boolean;
  isBusy: boolean;
  error: unknown;
  start: (ticketId: number) => void;
  /** Sends the same ticket again, even if the list has since moved on to the next. */
  retry: () => void;
  reveal: () => void;
}

export function useDraw({ prizes, revision }: PrizeDraw): Draw {
  const api = useApi();
  const queryClient = useQueryClient();
  const isStill = useReducedMotion();
  const [revealedId, setRevealedId] = useState<number>();
  const { mutate, data, error, isPending, variables } = useMutation({
    async mutationFn(ticketId: number) {
      const { place, prize } = await send(api, drawTicketCall, { ticketId, revision });
      // Another tab may have used this ticket under earlier odds.
      return { ticketId, place, prizes: Object.assign([...prizes], { [place]: prize }) };
    },
    onError(failure) {
      // After a lost reply the same ticket is sent again, and answers with its prize.
      if (failure instanceof ApiError && failure.kind === 'refused')
        void queryClient.invalidateQueries({ queryKey: [prizeDrawsCall.name] });
    },
  });
  const isRevealed = data !== undefined && (isStill || revealedId === data.ticketId);

  // The balance and the history would give the result away, so they follow its reveal, or the player's leaving.
  useEffect(() => {
    if (!data) return undefined;
    function refresh(): void {
      refreshBalance(queryClient);
      for (const { name } of [prizeDrawsCall, drawnTicketsCall])
        void queryClient.invalidateQueries({ queryKey: [name] });
    }
    if (!isRevealed) return refresh;
    refresh();
    return undefined;
  }, [data, isRevealed, queryClient]);

  return {
    drawn: data,
    isRevealed,
    isBusy: isPending || (data !== undefined && !isRevealed),
    error,
    start: mutate,
    retry: () => variables !== undefined && mutate(variables),
    reveal: () => setRevealedId(data?.ticketId),
  };
}

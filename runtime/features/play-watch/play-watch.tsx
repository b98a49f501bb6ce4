import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  answerRealityCheckCall,
  dismissLimitHitCall,
  playStateCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { PlayState } from '../../../schemas/api/protection.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useSession } from '../../lib/session.ts';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { LimitHitDialog } from './limit-hit-dialog.tsx';
import { RealityCheckDialog } from './reality-check-dialog.tsx';

const askEverySeconds = 60;

/**
 * Tells a member of a reality check, or of the limit that refused a bet, over whatever page they are on. An open
 * game has it ask more often: see `followPlay`.
 */
export function PlayWatch(): ReactNode {
  const api = useApi();
  const queryClient = useQueryClient();
  const navigate = useNavigate();
  const { member, load } = useSession();
  const { data: play } = useOwnQuery(
    playStateCall,
    {},
    {
      refetchInterval: ({ state }) =>
        Math.min(state.data?.checkInSeconds ?? Infinity, askEverySeconds) * 1000,
      // A game in a window of its own leaves this tab hidden.
      refetchIntervalInBackground: true,
    },
  );
  const reply = useMutation({
    mutationFn: (call: () => Promise<PlayState>) => call(),
    async onSuccess(state) {
      const shown = { queryKey: [playStateCall.name], type: 'active' } as const;
      // A question that left before the answer would bring the dialog back.
      await queryClient.cancelQueries(shown);
      queryClient.setQueriesData(shown, state);
    },
  });

  // A break may begin on another brand, or end, while this page is open.
  const isOutOfStep = play !== undefined && play.isBlocked !== member?.playBlocked;
  useEffect(() => {
    if (isOutOfStep) void Promise.allSettled([load()]);
  }, [isOutOfStep, load]);

  function answer(call: () => Promise<PlayState>, then?: string): void {
    if (!reply.isPending) reply.mutate(call, { onSuccess: () => then && void navigate(then) });
  }

  if (play?.realityCheck) {
    return (
      <RealityCheckDialog
        check={play.realityCheck}
        error={reply.error}
        onContinue={() => answer(() => send(api, answerRealityCheckCall, { answer: 'continue' }))}
        onStop={(then) => answer(() => send(api, answerRealityCheckCall, { answer: 'stop' }), then)}
      />
    );
  }
  return (
    play?.limitHit && (
      <LimitHitDialog
        limit={play.limitHit}
        onClose={(then) => answer(() => send(api, dismissLimitHitCall, {}), then)}
      />
    )
  );
}

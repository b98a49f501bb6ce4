import { type UseQueryResult, keepPreviousData, useQuery } from '@tanstack/react-query';
import type { CallReply } from '../../../schemas/api/calls.ts';
import { leaderboardCall, ownLeaderboardCall } from '../../../schemas/api/endpoints.generated.ts';
import { mayAccess } from '../../../schemas/rules/access.ts';
import { useApi } from '../../lib/api.ts';
import { languageCode } from '../../lib/language-choice.ts';
import { send } from '../../lib/send.ts';
import { useSession } from '../../lib/session.ts';

const refreshMs = 30_000;

/** With the player's own place, if they have a real account. */
export function useLeaderboard(id: number | undefined): UseQueryResult<CallReply<'leaderboard'>> {
  const api = useApi();
  const { member, role } = useSession();
  const fields = { id, language: languageCode(api.language) };
  const isMember = mayAccess('member', role);
  return useQuery({
    queryKey: [leaderboardCall.name, isMember, member?.id, fields],
    queryFn: () => (isMember ? send(api, ownLeaderboardCall, fields) : send(api, leaderboardCall, fields)),
    enabled: api.live && api.offers('leaderboard'),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: refreshMs,
  });
}

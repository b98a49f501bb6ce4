import type { QueryKey } from '@tanstack/react-query';
import type { AgentPage } from '../../../schemas/agent-pages.ts';
import type { CallName, CallReply } from '../../../schemas/api/calls.ts';
import type { Endpoint } from '../../../schemas/api/declare.ts';
import { useApi } from '../../lib/api.ts';
import { type RequestFields, send } from '../../lib/send.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';

/** What a `Report` needs to show one of the agent's calls. */
export function useSource<Name extends CallName>(
  page: AgentPage,
  endpoint: Endpoint<Name>,
): { title: string; queryKey: QueryKey; load: (request: RequestFields<Name>) => Promise<CallReply<Name>> } {
  const { t } = useTranslation();
  const api = useApi();
  const { member } = useSession();
  return {
    title: t(`agent:pages.${page}`),
    queryKey: [endpoint.name, member?.id, api.language],
    load: (request) => send(api, endpoint, request),
  };
}

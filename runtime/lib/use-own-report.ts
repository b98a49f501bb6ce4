import type { QueryKey } from '@tanstack/react-query';
import type { CallName, CallReply } from '../../schemas/api/calls.ts';
import type { Endpoint } from '../../schemas/api/declare.ts';
import { useApi } from './api.ts';
import { type RequestFields, send } from './send.ts';
import { useSession } from './session.ts';

export interface OwnReport<Name extends CallName> {
  title: string;
  queryKey: QueryKey;
  load: (request: RequestFields<Name>) => Promise<CallReply<Name>>;
}

/** What a `Report` needs to show one of the member's calls. */
export function useOwnReport<Name extends CallName>(
  title: string,
  endpoint: Endpoint<Name>,
): OwnReport<Name> {
  const api = useApi();
  const { member } = useSession();
  return {
    title,
    queryKey: [endpoint.name, member?.id, api.language],
    load: (request) => send(api, endpoint, request),
  };
}

import { type UseQueryOptions, queryOptions } from '@tanstack/react-query';
import type { CallName, CallReply } from '../../schemas/api/calls.ts';
import type { Endpoint } from '../../schemas/api/declare.ts';
import type { Api } from './api.ts';
import { type RequestFields, earlyValue, send } from './send.ts';
import { sessionStore } from './storage.ts';

export type CallQuery<Name extends CallName, Data> = UseQueryOptions<CallReply<Name>, Error, Data>;

interface CallOptions<Name extends CallName, Data> {
  /** Turns the wire's shape into ours. */
  select: (reply: CallReply<Name>) => Data;
  /** Keeps the reply in session storage, to show at once after a reload and refresh when stale. */
  remember?: boolean;
  enabled?: boolean;
}

function recall<Name extends CallName>(api: Api, key: string): CallReply<Name> | undefined {
  try {
    return JSON.parse(sessionStore(api.site).get(key) ?? 'null') ?? undefined;
  } catch {
    // A damaged copy is the same as none: the call replaces it.
    return undefined;
  }
}

/** The query behind a declared call. It waits for a normal status, and never runs while its module is off. */
export function callQuery<Name extends CallName, Data>(
  api: Api,
  endpoint: Endpoint<Name>,
  fields: RequestFields<Name>,
  { select, remember = false, enabled = true }: CallOptions<Name, Data>,
): CallQuery<Name, Data> {
  const allowed = api.live && api.allows(endpoint);
  const storageKey = `${api.site.api.merchantCode}:${api.language}:${endpoint.name}`;

  return queryOptions<CallReply<Name>, Error, Data>({
    // `allowed` is in the key so that a cached reply cannot show while the call itself may not run.
    queryKey: [endpoint.name, api.language, allowed, fields],
    enabled: allowed && enabled,
    async queryFn() {
      const value = await send(api, endpoint, fields);
      if (remember) sessionStore(api.site).set(storageKey, JSON.stringify(value));
      return value;
    },
    initialData() {
      if (!allowed) return undefined;
      return earlyValue(api, endpoint, fields) ?? (remember ? recall<Name>(api, storageKey) : undefined);
    },
    // A copy from before this page loaded is stale: a reload is how people ask for what is new.
    initialDataUpdatedAt: 0,
    select,
  });
}

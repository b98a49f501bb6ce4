import { type UseQueryOptions, keepPreviousData, queryOptions } from '@tanstack/react-query';
import { systemStatusCall } from '../../schemas/api/endpoints.generated.ts';
import type { Status } from '../../schemas/api/system.ts';
import type { SiteConfig } from '../../schemas/site.ts';
import { earlyValue, send } from './send.ts';

export type Block = 'maintenance' | 'restricted' | 'wrongDomain';

/** What keeps this visitor out, if anything. Maintenance comes before a restriction. The head script carries its source. */
export function blockOf(status: Status, hostname: string): Block | undefined {
  const domains = status.info.domainRoute ?? [];
  if (domains.length > 0 && !domains.includes(hostname.replace(/\.$/, ''))) return 'wrongDomain';
  if (status.status === 1 || status.maintenance) return 'maintenance';
  if (status.status === 2 || status.regionRestriction) return 'restricted';
  return undefined;
}

const recheckMs = { open: 60_000, closed: 15_000 };

export function statusQuery(site: SiteConfig, language: string): UseQueryOptions<Status> {
  return queryOptions<Status>({
    queryKey: [systemStatusCall.name, language],
    queryFn: () => send({ site, language }, systemStatusCall, {}),
    initialData: () => earlyValue({ site, language }, systemStatusCall, {}),
    // Stale, so that the call takes that answer away, and the next one asks the server.
    initialDataUpdatedAt: 0,
    // A change of language asks again, for the titles in the reply, and keeps the app on screen meanwhile.
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.status === 0 ? recheckMs.open : recheckMs.closed),
  });
}

import type { QueryClient } from '@tanstack/react-query';
import {
  gameListCall,
  hotGamesCall,
  systemStatusCall,
  vendorsCall,
} from '../../schemas/api/endpoints.generated.ts';
import type { Boot, EarlyCalls } from '../../schemas/page.ts';
import { formEncoded } from '../lib/exchange.ts';
import { prepareCall } from '../lib/send.ts';

/** The calls behind a page's first tiles, found among the queries that prerendering it has left waiting. */
export function earlyCalls(boot: Boot, queryClient: QueryClient): EarlyCalls {
  const waiting = queryClient.getQueryCache().getAll();
  const callsTo = (
    ...endpoints: (typeof vendorsCall | typeof hotGamesCall | typeof gameListCall)[]
  ): EarlyCalls['calls'] =>
    waiting.flatMap(({ queryKey: [name, , , fields] }) => {
      const endpoint = endpoints.find((one) => one.name === name);
      if (!endpoint) return [];
      const { address } = prepareCall<typeof endpoint.name>(boot, endpoint, {});
      const modId = boot.site.api.modIds[endpoint.modId] ?? endpoint.modId;
      return { address: `${address}?${formEncoded(Object(fields)).toString()}`, modId };
    });
  const { address, headers } = prepareCall(boot, systemStatusCall, {});
  const firstRow = callsTo(hotGamesCall, gameListCall).slice(0, 1);
  return { status: address, headers, calls: [...callsTo(vendorsCall), ...firstRow] };
}

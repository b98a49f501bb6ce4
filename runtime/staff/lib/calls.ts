import { type QueryKey, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import type { StaffCallWith, StaffReply, StaffRequest } from '../../../schemas/staff/calls.ts';
import { useIdempotent } from '../../lib/idempotency.ts';
import { sendStaff } from './send.ts';
import { useChosenBrand } from './staff.tsx';

type QueryName = StaffCallWith<{ method: 'GET' }>;
type ActionName = StaffCallWith<{ method: 'POST' }>;

/** The reply of a GET on the chosen brand. With `refreshMs`, declare the call `passive`. */
export function useStaffQuery<Name extends QueryName>(
  name: Name,
  fields: StaffRequest<Name>,
  { refreshMs, enabled = true }: { refreshMs?: number; enabled?: boolean } = {},
): UseQueryResult<StaffReply<Name>> {
  const { queryKey, load } = useStaffList(name);
  return useQuery({
    queryKey: [...queryKey, fields],
    queryFn: () => load(fields),
    refetchInterval: refreshMs ?? false,
    enabled,
  });
}

/** What a `Report` needs to load a list of the chosen brand, or of all. */
export function useStaffList<Name extends QueryName>(
  name: Name,
): { queryKey: QueryKey; load: (fields: StaffRequest<Name>) => Promise<StaffReply<Name>> } {
  const brand = useChosenBrand()?.id;
  return { queryKey: [name, brand], load: (fields) => sendStaff('GET', name, fields, { brand }) };
}

/** Makes a POST on a brand, by default the chosen one, under an idempotency key. Then all on screen loads again. */
export function useStaffAction<Name extends ActionName>(
  name: Name,
  brandId?: string,
): (fields: StaffRequest<Name>) => Promise<StaffReply<Name>> {
  const chosen = useChosenBrand();
  const brand = brandId ?? chosen?.id;
  const once = useIdempotent();
  const queryClient = useQueryClient();
  return async (fields) => {
    const reply = await once({ brand, fields }, ({ headers }) =>
      sendStaff('POST', name, fields, { brand, headers }),
    );
    await queryClient.invalidateQueries();
    return reply;
  };
}

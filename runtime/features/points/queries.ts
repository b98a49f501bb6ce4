import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import {
  mallItemsCall,
  pointsBalanceCall,
  pointsConfigCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { MallItem } from '../../../schemas/api/points.ts';
import type { PointRules } from '../../../schemas/points.ts';
import { useApi } from '../../lib/api.ts';
import { callQuery } from '../../lib/call-query.ts';
import { useOwnQuery } from '../../lib/use-own-query.ts';

export function useMallItems(): UseQueryResult<MallItem[]> {
  return useQuery({ ...callQuery(useApi(), mallItemsCall, {}, { select: (items) => items }), staleTime: 0 });
}

export function usePointRules(): UseQueryResult<PointRules> {
  return useQuery(callQuery(useApi(), pointsConfigCall, {}, { select: (rules) => rules }));
}

/** It has no data for a visitor or a trial player. */
export function usePoints(): UseQueryResult<{ points: number }> {
  // Play in another window earns points, and a rejection returns them.
  return useOwnQuery(pointsBalanceCall, {}, { refetchInterval: 30_000 });
}

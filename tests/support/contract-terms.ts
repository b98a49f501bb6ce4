// What the server's and the browser's tests of contracts share.
import type { ContractKind, ContractTerms } from '../../schemas/contracts.ts';

export const processing = {
  dividend: 'processDividend',
  daily: 'processDailySalary',
  hourly: 'processHourlySalary',
  realtime: 'processRealtimeSalary',
} as const;

export const tier = (rate: string, more = {}) => ({ validBet: '0', activeMembers: 0, rate, ...more });

/** One rate on everything. */
export function flat(kind: ContractKind, rate: string, lossRate = rate, singleBet = '0'): ContractTerms {
  return kind === 'realtime' ? { tiers: [tier(rate, { lossRate })], singleBet } : { tiers: [tier(rate)] };
}

// The formulas of a statement. They read nothing and write nothing.
import type { ContractKind } from '../../../schemas/contracts.ts';
import { tierReached } from '../../../schemas/rules/contract-terms.ts';
import { microsToUnits, partsPerMillion } from '../../../schemas/rules/rebate.ts';
import type { StatementAmount } from '../../db/contract-tables.ts';
import type { PayingContract } from '../contracts/store.ts';
import type { Figures } from './team-play.ts';

interface Rates {
  tier: number;
  rate_ppm: bigint;
  loss_rate_ppm: bigint;
}

/** Whose line it is, and of which period's play. */
export interface Heading {
  member_id: number;
  origin_start: Date;
  contract_id: number;
  above_id: number | null;
}

export interface Line
  extends Heading, Rates, Record<Exclude<StatementAmount, 'passed_down' | 'result'>, bigint> {
  active_members: bigint;
}

export interface DividendFacts {
  salaries: bigint;
  carryIn: bigint;
  carries: boolean;
}

const positive = (amount: bigint): bigint => (amount > 0n ? amount : 0n);

function lineOf(kind: ContractKind, heading: Heading & Rates, team: Figures, dividendBase: bigint): Line {
  const base = {
    realtime: team.wonBet + team.lostBet,
    hourly: team.validBet,
    daily: team.validBet,
    dividend: dividendBase,
  }[kind];
  const micros =
    kind === 'realtime'
      ? team.wonBet * heading.rate_ppm + team.lostBet * heading.loss_rate_ppm
      : base * heading.rate_ppm;
  return {
    ...heading,
    active_members: team.activeMembers,
    valid_bet: kind === 'realtime' ? base : team.validBet,
    win_loss: team.winLoss,
    bonuses: team.bonuses,
    rebates: microsToUnits(team.rebateMicros),
    won_bet: team.wonBet,
    lost_bet: team.lostBet,
    salaries: 0n,
    carry_in: 0n,
    carry_out: 0n,
    base,
    // Towards zero, so that a reversal takes back no more than was paid.
    gross: micros / 1_000_000n,
  };
}

/** An agent's line for the period's own play. The highest tier that is met applies to the whole base. */
export function ownLine(
  kind: ContractKind,
  heading: Heading,
  { terms }: PayingContract,
  team: Figures,
  { salaries, carryIn, carries }: DividendFacts = { salaries: 0n, carryIn: 0n, carries: false },
): Line {
  const netRevenue = team.winLoss - team.bonuses - microsToUnits(team.rebateMicros) - salaries;
  const index = tierReached(terms, { ...team, netRevenue });
  const { rate, lossRate } = terms.tiers[index] ?? {};
  const rates = {
    tier: index + 1,
    rate_ppm: partsPerMillion(rate),
    loss_rate_ppm: partsPerMillion(lossRate),
  };
  const base = netRevenue - carryIn;
  const line = lineOf(kind, { ...heading, ...rates }, team, positive(base));
  if (kind !== 'dividend') return line;
  return { ...line, salaries, base, carry_in: carryIn, carry_out: carries ? positive(-base) : 0n };
}

/**
 * The line for a late change to a closed period, at that period's rates. `baseThen` is its base after earlier
 * changes. What falls below a dividend's zero was never paid on, so it goes to the deficit instead.
 */
export function lateLine(
  kind: ContractKind,
  original: Heading & Rates,
  change: Figures,
  baseThen: bigint,
  carries: boolean,
): Line {
  const paidOn = positive(baseThen + change.winLoss) - positive(baseThen);
  const line = lineOf(kind, original, change, paidOn);
  return kind === 'dividend' && carries ? { ...line, carry_out: paidOn - change.winLoss } : line;
}

/** Takes from each gross that of the nearest agents below. So the results of a tree sum to its top agent's gross. */
export function withResults(lines: readonly Line[]): (Line & { passed_down: bigint; result: bigint })[] {
  const keyOf = (agentId: number | null, { origin_start }: Line): string =>
    `${agentId} ${origin_start.getTime()}`;
  const below = new Map<string, bigint>();
  for (const line of lines)
    below.set(keyOf(line.above_id, line), (below.get(keyOf(line.above_id, line)) ?? 0n) + line.gross);
  return lines.map((line) => {
    const passed_down = below.get(keyOf(line.member_id, line)) ?? 0n;
    return { ...line, passed_down, result: line.gross - passed_down };
  });
}

import type { Statement } from '../../../schemas/api/contracts.ts';
import { toDecimal, toUnits } from '../../../schemas/rules/money.ts';

type AmountName =
  | keyof Pick<Statement, 'validBet' | 'winLoss' | 'bonuses' | 'rebates' | 'salaries' | 'carryIn' | 'base'>
  | keyof Pick<Statement, 'wonBet' | 'lostBet' | 'gross' | 'passedDown' | 'result'>
  | 'netRevenue';

type Sign = '' | '+' | '−' | '=';

export type SumLine =
  | { sign: Sign; name: AmountName; amount: string }
  | { sign: '×'; name: 'tierRate' | 'profitRate' | 'lossRate'; percent: string };

function grossLines(statement: Statement): SumLine[] {
  const { kind, corrects, base, carryIn, rate, lossRate } = statement;
  const line = (sign: Sign, name: Exclude<AmountName, 'netRevenue'>): SumLine => ({
    sign,
    name,
    amount: statement[name],
  });
  if (kind === 'realtime') {
    return [
      line('', 'wonBet'),
      { sign: '×', name: 'profitRate', percent: rate },
      line('+', 'lostBet'),
      { sign: '×', name: 'lossRate', percent: lossRate },
    ];
  }
  const tierRate: SumLine = { sign: '×', name: 'tierRate', percent: rate };
  if (kind !== 'dividend') return [line('', 'validBet'), tierRate];
  // A correction's base is the part of its change that was ever paid on, which no sum of these lines gives.
  if (corrects) return [line('', 'base'), tierRate];
  const netRevenue = toDecimal((toUnits(base) ?? 0n) + (toUnits(carryIn) ?? 0n));
  return [
    line('', 'winLoss'),
    line('−', 'bonuses'),
    line('−', 'rebates'),
    line('−', 'salaries'),
    { sign: '=', name: 'netRevenue', amount: netRevenue },
    line('−', 'carryIn'),
    line('=', 'base'),
    tierRate,
  ];
}

/** A statement as a sum to be read from top to bottom. */
export function sumOf(statement: Statement): SumLine[] {
  return [
    ...grossLines(statement),
    { sign: '=', name: 'gross', amount: statement.gross },
    { sign: '−', name: 'passedDown', amount: statement.passedDown },
    { sign: '=', name: 'result', amount: statement.result },
  ];
}

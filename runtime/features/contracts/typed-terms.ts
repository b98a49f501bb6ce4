import type { ContractKind, ContractTerms, Tier } from '../../../schemas/contracts.ts';
import { asciiDigits } from '../../../schemas/rules/digits.ts';
import { type AmountProblem, asTyped, readAmount, readPercent } from '../../../schemas/rules/money-typed.ts';
import { toDecimal, unitsPerMajor } from '../../../schemas/rules/money.ts';
import type { ReportFormat } from '../../ui/report/format.ts';

/** The editor's fields, as they were typed. Those that a kind lacks stay at 0. */
export type TypedTier = Record<keyof Tier, string>;
export interface TypedTerms {
  tiers: TypedTier[];
  singleBet: string;
}

type Language = Pick<ReportFormat, 'locale' | 'currency'>;

export const mostMembers = 1_000_000;
/** A request's amount has at most 13 whole digits. */
const tooLarge = 10n ** 13n * unitsPerMajor;

export function readThreshold(
  typed: string,
  { locale, currency }: Language,
): { decimal?: string; problem?: AmountProblem } {
  const read = readAmount(typed, locale, currency);
  if ('problem' in read) return read;
  return read.units < tooLarge ? { decimal: toDecimal(read.units) } : { problem: 'too-large' };
}

export function readRate(typed: string): string | undefined {
  const percent = readPercent(typed);
  return /^\d{1,3}(\.\d{1,4})?$/.test(percent) ? String(Number(percent)) : undefined;
}

export function readCount(typed: string): number | undefined {
  const digits = asciiDigits(typed).trim();
  return /^\d+$/.test(digits) && Number(digits) <= mostMembers ? Number(digits) : undefined;
}

function readTier(kind: ContractKind, typed: TypedTier, language: Language): Tier | undefined {
  const [validBet, netRevenue] = [typed.validBet, typed.netRevenue].map(
    (text) => readThreshold(text, language).decimal,
  );
  const [rate, lossRate] = [typed.rate, typed.lossRate].map(readRate);
  const activeMembers = readCount(typed.activeMembers);
  if (!validBet || !netRevenue || !rate || !lossRate || activeMembers === undefined) return undefined;
  return {
    validBet,
    activeMembers,
    rate,
    ...(kind === 'dividend' && { netRevenue }),
    ...(kind === 'realtime' && { lossRate }),
  };
}

/** Undefined while any field cannot be read. */
export function readTerms(
  kind: ContractKind,
  typed: TypedTerms,
  language: Language,
): ContractTerms | undefined {
  const tiers = typed.tiers.flatMap((tier) => readTier(kind, tier, language) ?? []);
  const singleBet = readThreshold(typed.singleBet, language).decimal;
  if (tiers.length < typed.tiers.length || !singleBet) return undefined;
  return kind === 'realtime' ? { tiers, singleBet } : { tiers };
}

/** Terms as they would be typed in the language. An empty rate stays empty. */
export function typeTerms({ tiers, singleBet = '0' }: ContractTerms, { locale }: Language): TypedTerms {
  const plain = (figure: string | number): string =>
    figure === ''
      ? ''
      : Number(figure).toLocaleString(locale, { maximumFractionDigits: 4, useGrouping: false });
  return {
    singleBet: asTyped(singleBet, locale),
    tiers: tiers.map(({ validBet, netRevenue = '0', activeMembers, rate, lossRate = '0' }) => ({
      validBet: asTyped(validBet, locale),
      netRevenue: asTyped(netRevenue, locale),
      activeMembers: plain(activeMembers),
      rate: plain(rate),
      lossRate: plain(lossRate),
    })),
  };
}

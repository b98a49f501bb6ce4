import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { ContractKind, ContractTerms } from '../../../schemas/contracts.ts';
import { findExcess, findTermsProblem } from '../../../schemas/rules/contract-terms.ts';
import { currencySymbol } from '../../../schemas/rules/currencies.ts';
import { asTyped, exampleAmount } from '../../../schemas/rules/money-typed.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Field } from '../../ui/field.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { percentText } from '../../ui/reward/percent-text.ts';
import { unit } from './contracts.css.ts';
import { type Term, useTermLabel } from './terms.tsx';
import {
  type TypedTerms,
  mostMembers,
  readCount,
  readRate,
  readTerms,
  readThreshold,
} from './typed-terms.ts';

interface TermFieldProps {
  kind: ContractKind;
  term: Term;
  /** Its tier, from 0. */
  index: number;
  ceiling: ContractTerms | undefined;
}

/** A change in one field can mend or break any other. Those still empty are left in peace. */
function filledFields({ tiers = [] }: { tiers?: Record<string, string | undefined>[] }): string[] {
  const names = tiers.flatMap((tier, index) =>
    Object.keys(tier).flatMap((term) => (tier[term] ? `tiers.${index}.${term}` : [])),
  );
  return [...names, 'singleBet'];
}

/** One figure of an offer, checked as it is typed by the rules that the server goes by. */
export function TermField({ kind, term, index, ceiling }: TermFieldProps): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const labelOf = useTermLabel(kind);
  const form = useFormContext<TypedTerms>();
  const deps = filledFields(useWatch({ control: form.control }));
  const name = term === 'singleBet' ? term : `tiers.${index}.${term}`;
  const isRate = term === 'rate' || term === 'lossRate';
  const rate = isRate ? percentText(ceiling?.tiers.at(-1)?.[term] ?? '100', format.locale) : '';
  const amount = moneyText(ceiling?.singleBet ?? '0', format);

  function findMisreading(typed: string): string | undefined {
    if (isRate) return readRate(typed) ? undefined : t('contracts:problem.rate');
    if (term === 'activeMembers')
      return readCount(typed) === undefined ? t('contracts:problem.count', { max: mostMembers }) : undefined;
    const { problem } = readThreshold(typed, format);
    const example = asTyped(exampleAmount(format.currency), format.locale);
    return problem && t(`wallet:amountProblem.${problem}`, { example });
  }

  function findBrokenRule(): string | undefined {
    const typed = form.getValues();
    const soFar = typed.tiers
      .slice(0, index + 1)
      .map((tier) => ({ ...tier, rate: tier.rate || '0', lossRate: tier.lossRate || '0' }));
    const terms = readTerms(kind, { ...typed, tiers: soFar }, format);
    if (!terms) return undefined;
    const problems = [findTermsProblem(kind, terms), ceiling && findExcess(terms, ceiling)];
    const code = problems.find((problem) => problem?.field === name)?.code;
    if (code === 'above-own-rate') return t('contracts:problem.aboveOwn', { rate });
    if (code === 'below-own-bet') return t('contracts:problem.belowOwn', { amount });
    if (code === 'rate-out-of-range') return t('contracts:problem.range');
    return code && t(isRate ? 'contracts:problem.rateOrder' : 'contracts:problem.order');
  }

  const least = term === 'singleBet' ? t('contracts:editor.least', { amount }) : undefined;
  const isCount = term === 'activeMembers';
  return (
    <Field
      name={name}
      label={labelOf(term)}
      hint={ceiling && (isRate ? t('contracts:editor.most', { rate }) : least)}
      required
      dir="ltr"
      inputMode={isCount ? 'numeric' : 'decimal'}
      check={(typed) => findMisreading(typed) ?? findBrokenRule()}
      deps={deps}
      after={
        !isCount && (
          <span className={unit} aria-hidden>
            {isRate ? '%' : currencySymbol(format.currency)}
          </span>
        )
      }
    />
  );
}

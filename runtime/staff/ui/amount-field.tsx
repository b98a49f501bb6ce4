import type { ReactNode } from 'react';
import { exampleAmount, readAmount } from '../../../schemas/rules/money-typed.ts';
import { toDecimal, unitsPerMajor } from '../../../schemas/rules/money.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Field, type FieldProps } from '../../ui/field.tsx';
import { useReportFormat } from '../../ui/report/format.ts';

/** A request's amount has at most 13 whole digits. */
const tooLarge = 10n ** 13n * unitsPerMajor;

/** Gives what an `AmountField` holds as a request's decimal. */
export function useTypedAmount(): (typed: string) => string {
  const { locale, currency } = useReportFormat();
  return (typed) => {
    const read = readAmount(typed, locale, currency);
    return 'units' in read ? toDecimal(read.units) : '';
  };
}

interface AmountFieldProps extends Pick<FieldProps, 'label' | 'hint' | 'required'> {
  name?: string;
  allowsZero?: boolean;
}

/** An amount in the brand's currency. */
export function AmountField({
  name = 'amount',
  required = true,
  allowsZero,
  ...frame
}: AmountFieldProps): ReactNode {
  const { t } = useTranslation();
  const { locale, currency } = useReportFormat();

  function findProblem(typed: string): string | undefined {
    const read = readAmount(typed, locale, currency);
    if ('problem' in read)
      return t(`wallet:amountProblem.${read.problem}`, { example: exampleAmount(currency) });
    if (read.units >= tooLarge) return t('wallet:amountProblem.too-large');
    return read.units === 0n && !allowsZero ? t('wallet:amountProblem.zero') : undefined;
  }

  return <Field {...frame} name={name} inputMode="decimal" required={required} check={findProblem} />;
}

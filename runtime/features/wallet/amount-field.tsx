import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { currencySymbol } from '../../../schemas/rules/currencies.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { asTyped, exampleAmount, readAmount } from '../../../schemas/rules/money-typed.ts';
import { unitsPerMajor } from '../../../schemas/rules/money.ts';
import { useLanguage, useSite } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { chip } from '../../ui/chips.css.ts';
import { Field } from '../../ui/field.tsx';
import * as styles from './cashier.css.ts';
import { useMoney } from './use-money.ts';

/** A request's amount has at most 13 whole digits. */
const tooLarge = 10n ** 13n * unitsPerMajor;

/** Reads what an `AmountField` holds. Undefined while that is no amount. */
export function useTypedUnits(): (typed: string) => bigint | undefined {
  const { currency } = useSite();
  const { locale } = useLanguage();
  return (typed) => {
    const read = readAmount(typed, locale, currency);
    return 'units' in read && read.units < tooLarge ? read.units : undefined;
  };
}

interface AmountFieldProps {
  name?: string;
  label?: string;
  /** In place of the range. */
  hint?: string | undefined;
  min?: string | undefined;
  max?: string | undefined;
  allowsZero?: boolean;
  suggested?: readonly string[] | undefined;
  /** One more rule, which gives a sentence when it is broken. */
  check?: ((units: bigint) => string | undefined) | undefined;
}

/** An amount in any script's digits. It needs the `wallet` and `fields` namespaces. */
export function AmountField(props: AmountFieldProps): ReactNode {
  const { name = 'amount', label, hint, min, max, allowsZero, suggested = [], check } = props;
  const { t } = useTranslation();
  const { currency } = useSite();
  const { locale } = useLanguage();
  const money = useMoney();
  const form = useFormContext<Record<string, string>>();
  const units = useTypedUnits()(useWatch({ control: form.control, name }) ?? '');

  function findProblem(typed: string): string | undefined {
    const read = readAmount(typed, locale, currency);
    if ('problem' in read)
      return t(`wallet:amountProblem.${read.problem}`, { example: asTyped(exampleAmount(currency), locale) });
    if (read.units === 0n && !allowsZero) return t('wallet:amountProblem.zero');
    if (min && read.units < checkedUnits(min)) return t('wallet:amountProblem.below', { amount: money(min) });
    if (max && read.units > checkedUnits(max)) return t('wallet:amountProblem.above', { amount: money(max) });
    return read.units >= tooLarge ? t('wallet:amountProblem.too-large') : check?.(read.units);
  }

  return (
    <div className={styles.amount} data-part="amount">
      <Field
        name={name}
        label={label ?? t('wallet:amount')}
        hint={hint ?? (min && max && t('wallet:range', { min: money(min), max: money(max) }))}
        required
        dir="ltr"
        inputMode="decimal"
        check={findProblem}
        before={
          <span className={styles.symbol} aria-hidden>
            {currencySymbol(currency)}
          </span>
        }
      />
      {suggested.length > 0 && (
        <ul className={styles.suggestions} aria-label={t('wallet:suggested')}>
          {suggested.map((amount) => (
            <li key={amount} className={styles.suggestion}>
              <button
                type="button"
                className={chip}
                aria-pressed={units === checkedUnits(amount)}
                onClick={() => form.setValue(name, asTyped(amount, locale), { shouldValidate: true })}
              >
                {money(amount)}
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

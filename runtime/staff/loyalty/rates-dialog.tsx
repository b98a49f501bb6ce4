import { type ReactNode, useState } from 'react';
import type { GameCategory } from '../../../schemas/categories.ts';
import { type CategoryRates, maxRebatePercent } from '../../../schemas/loyalty.ts';
import { readPercent } from '../../../schemas/rules/money-typed.ts';
import { isRebateRate } from '../../../schemas/rules/rebate.ts';
import type { RateRow } from '../../../schemas/staff/loyalty.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Field } from '../../ui/field.tsx';
import { useStaffAction } from '../lib/calls.ts';
import { ActionDialog } from '../ui/action-dialog.tsx';
import { note } from '../ui/console.css.ts';
import * as styles from './loyalty.css.ts';

interface RatesDialogProps {
  title: string;
  row: RateRow;
  /** What an empty field stands for. */
  below: CategoryRates;
  categories: readonly GameCategory[];
  revision: number;
  onClose: () => void;
}

export function RatesDialog({
  title,
  row,
  below,
  categories,
  onClose,
  ...props
}: RatesDialogProps): ReactNode {
  const { t } = useTranslation();
  const setRates = useStaffAction('setRebateRates');
  // As when the form opened, so that a colleague's change since is refused and not overwritten.
  const [revision] = useState(props.revision);
  const check = (typed: string): string | undefined =>
    isRebateRate(readPercent(typed)) ? undefined : t('staff:loyalty.badRate', { max: maxRebatePercent });

  function save({ rates: typed }: { rates: Record<string, string> }): Promise<unknown> {
    const written = Object.entries(typed).flatMap(([name, text]) =>
      text.trim() ? [[name, readPercent(text)]] : [],
    );
    return setRates({ level: row.level, revision, rates: Object.fromEntries(written) });
  }

  return (
    <ActionDialog<{ rates: Record<string, string> }>
      large
      title={title}
      values={{ rates: { ...Object.fromEntries(categories.map((name) => [name, ''])), ...row.own } }}
      submit={t('staff:save')}
      run={save}
      done={t('staff:saved')}
      onClose={onClose}
    >
      <p className={note}>
        {t(row.level === undefined ? 'staff:loyalty.baseHint' : 'staff:loyalty.levelHint')}
      </p>
      <div className={styles.rates}>
        {categories.map((name) => (
          <Field
            key={name}
            name={`rates.${name}`}
            label={t('staff:loyalty.percentOf', { category: t(`reward:category.${name}`) })}
            inputMode="decimal"
            placeholder={below[name] ?? '0'}
            check={check}
          />
        ))}
      </div>
    </ActionDialog>
  );
}

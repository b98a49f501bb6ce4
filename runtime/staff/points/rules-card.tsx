import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useFieldArray } from 'react-hook-form';
import { type PointRules, pointLimits, ratioPattern } from '../../../schemas/points.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Field } from '../../ui/field.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { useStaffAction, useStaffQuery } from '../lib/calls.ts';
import { ActionDialog, DialogButton } from '../ui/action-dialog.tsx';
import { AmountField, useTypedAmount } from '../ui/amount-field.tsx';
import { smallButton } from '../ui/console.css.ts';
import { fieldRow } from '../ui/editor.css.ts';
import { Card, Facts, Loaded } from '../ui/layout.tsx';
import { WholeField } from '../ui/whole-field.tsx';
import * as styles from './points.css.ts';

const ratios = ['depositRatio', 'playRatio'] as const;

function ExchangeFields(): ReactNode {
  const { t } = useTranslation();
  const { currency } = useReportFormat();
  const { fields, append, remove } = useFieldArray({ name: 'exchange' });
  return (
    <>
      {fields.map(({ id }, index) => (
        <fieldset
          key={id}
          className={styles.exchangeRow}
          aria-label={t('staff:points.row', { row: index + 1 })}
        >
          <WholeField
            name={`exchange.${index}.points`}
            label={t('staff:points.points')}
            max={pointLimits.points}
          />
          <AmountField name={`exchange.${index}.amount`} label={t('staff:points.convertTo', { currency })} />
          <button
            type="button"
            className={`${button.icon} ${styles.remove}`}
            aria-label={t('staff:points.removeRow', { row: index + 1 })}
            onClick={() => remove(index)}
          >
            <Trash2 />
          </button>
        </fieldset>
      ))}
      {fields.length < pointLimits.exchangeRows && (
        <button type="button" className={smallButton} onClick={() => append({ points: '', amount: '' })}>
          {t('staff:points.addRow')}
        </button>
      )}
    </>
  );
}

interface RulesDialogProps {
  rules: PointRules & { revision: number };
  onClose: () => void;
}

function RulesDialog({ rules, onClose }: RulesDialogProps): ReactNode {
  const { t } = useTranslation();
  const { currency } = useReportFormat();
  const save = useStaffAction('savePointRules');
  const typedAmount = useTypedAmount();
  // As it was when the form opened, so that a colleague's change since is noticed.
  const [revision] = useState(rules.revision);
  const exchange = rules.exchange.map(({ points, amount }) => ({ points: String(points), amount }));
  return (
    <ActionDialog
      large
      title={t('staff:points.rules')}
      values={{ depositRatio: rules.depositRatio, playRatio: rules.playRatio, exchange }}
      submit={t('staff:save')}
      done={t('staff:saved')}
      run={(values) =>
        save({
          revision,
          depositRatio: values.depositRatio.trim(),
          playRatio: values.playRatio.trim(),
          exchange: values.exchange.map((row) => ({
            points: Number(row.points),
            amount: typedAmount(row.amount),
          })),
        })
      }
      onClose={onClose}
    >
      <div className={fieldRow}>
        {ratios.map((name) => (
          <Field
            key={name}
            name={name}
            label={t(`staff:points.${name}`, { currency })}
            inputMode="decimal"
            required
            check={(typed) => (ratioPattern.test(typed) ? undefined : t('staff:points.badRatio'))}
          />
        ))}
      </div>
      <ExchangeFields />
    </ActionDialog>
  );
}

export function RulesCard(): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const query = useStaffQuery('pointRules', {});
  const rules = query.data;
  return (
    <Card
      title={t('staff:points.rules')}
      note={t('staff:points.rulesNote')}
      actions={
        rules && (
          <DialogButton label={t('staff:points.editRules')}>
            {(close) => <RulesDialog rules={rules} onClose={close} />}
          </DialogButton>
        )
      }
    >
      <Loaded query={query}>
        {(loaded) => (
          <Facts
            facts={[
              ...ratios.map(
                (name) => [t(`staff:points.${name}`, { currency: format.currency }), loaded[name]] as const,
              ),
              ...loaded.exchange.map(
                ({ points, amount }) =>
                  [t('staff:points.converts', { points }), moneyText(amount, format)] as const,
              ),
            ]}
          />
        )}
      </Loaded>
    </Card>
  );
}

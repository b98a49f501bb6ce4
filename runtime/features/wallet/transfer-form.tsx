import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { toDecimal } from '../../../schemas/rules/money.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { SelectField } from '../../ui/field.tsx';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { isRefusal } from '../auth/failure.ts';
import { useLanes } from '../catalogue/lanes-context.tsx';
import { AmountField, useTypedUnits } from './amount-field.tsx';
import { useMoney } from './use-money.ts';
import { useTransfer } from './use-transfer.ts';
import * as styles from './wallet.css.ts';

export function TransferForm({ symbol }: { symbol: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const typedUnits = useTypedUnits();
  const { vendors } = useLanes();
  const money = useMoney(symbol);
  const transfer = useTransfer();
  const wanted = useParam('vassalage');
  const chosen = vendors.find(({ code }) => code === wanted)?.code ?? '';
  const form = useForm({ defaultValues: { vassalage: chosen, direction: 'in', amount: '' } });

  function submit(): void {
    const { vassalage, direction, amount } = form.getValues();
    const units = typedUnits(amount);
    if (!units) return;
    transfer.mutate(
      { vassalage, direction: direction === 'out' ? 'out' : 'in', amount: toDecimal(units) },
      { onSuccess: () => form.reset({ vassalage, direction, amount: '' }) },
    );
  }

  const { error, variables: moved, isSuccess } = transfer;
  const isShort = isRefusal(error, 'insufficient-funds');
  const vendor = vendors.find(({ code }) => code === moved?.vassalage)?.name;

  return (
    <Form form={form} onSubmit={submit} busy={transfer.isPending} label={t('wallet:transfer')}>
      <div>
        <h3 className={styles.heading}>{t('wallet:transfer')}</h3>
        <p className={styles.label}>{t('wallet:transferText')}</p>
      </div>
      <div className={styles.pair}>
        <SelectField
          name="vassalage"
          label={t('games.vendor')}
          required
          options={[
            { value: '', label: t('wallet:chooseVendor') },
            ...vendors.map(({ code, name }) => ({ value: code, label: name })),
          ]}
        />
        <SelectField
          name="direction"
          label={t('wallet:direction')}
          required
          options={(['in', 'out'] as const).map((value) => ({ value, label: t(`wallet:way.${value}`) }))}
        />
      </div>
      <AmountField />
      <FormFailure error={error} text={isShort ? t('wallet:insufficient') : undefined} />
      <SubmitButton>{t('wallet:move')}</SubmitButton>
      <output className={styles.outcome}>
        {isSuccess && moved && t(`wallet:moved.${moved.direction}`, { amount: money(moved.amount), vendor })}
      </output>
    </Form>
  );
}

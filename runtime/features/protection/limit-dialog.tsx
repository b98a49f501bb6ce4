import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { setLimitCall } from '../../../schemas/api/endpoints.generated.ts';
import type { Limit } from '../../../schemas/api/protection.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { AmountField, useTypedUnits } from '../wallet/amount-field.tsx';
import { useMoney } from '../wallet/use-money.ts';
import * as styles from './protection.css.ts';
import { useProtectionChange } from './queries.ts';

interface LimitDialogProps {
  limit: Limit;
  raiseAfterHours: number;
  /** With what happened, if anything did. */
  onClose: (outcome?: string) => void;
}

export function LimitDialog({ limit, raiseAfterHours, onClose }: LimitDialogProps): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();
  const typedUnits = useTypedUnits();
  const { kind, period, own, operator } = limit;
  const form = useForm({ defaultValues: { amount: '' } });
  const change = useProtectionChange((api, amount: string | undefined) =>
    send(api, setLimitCall, { kind, period, amount }),
  );

  function save(amount: string | undefined): void {
    change.mutate(amount, {
      onSuccess({ limits }) {
        const waits = limits.some((now) => now.kind === kind && now.period === period && now.change);
        onClose(t(waits ? 'protection:change.requested' : 'protection:saved'));
      },
    });
  }

  function submit(): void {
    const units = typedUnits(form.getValues('amount'));
    if (units !== undefined) save(toDecimal(units));
  }

  return (
    <Dialog variant="card" title={t(`protection:limit.${kind}.${period}`)} onClose={() => onClose()}>
      <Form form={form} onSubmit={submit} busy={change.isPending}>
        <p className={styles.detail}>{t('protection:rule', { count: raiseAfterHours })}</p>
        <AmountField
          label={t('protection:newLimit')}
          allowsZero
          hint={own && t('protection:yours', { amount: money(own) })}
        />
        {operator && (
          <p className={styles.detail}>{t('protection:operators', { amount: money(operator) })}</p>
        )}
        <FormFailure error={change.error} onRetry={() => save(change.variables)} />
        <SubmitButton>{t('protection:save')}</SubmitButton>
        {own && (
          <button
            type="button"
            className={button.secondary}
            disabled={change.isPending}
            onClick={() => save(undefined)}
          >
            {t('protection:remove')}
          </button>
        )}
      </Form>
    </Dialog>
  );
}

import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { balanceCall, commissionCall, moveCommissionCall } from '../../../schemas/api/endpoints.generated.ts';
import { asTyped } from '../../../schemas/rules/money-typed.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import { useApi } from '../../lib/api.ts';
import { useIdempotent } from '../../lib/idempotency.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { canRetry } from '../../ui/form-failure.ts';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { isRefusal } from '../auth/failure.ts';
import { AmountField, useTypedUnits } from '../wallet/amount-field.tsx';

interface MoveDialogProps {
  movable: string;
  onMoved: (amount: string) => void;
  onClose: () => void;
}

export function MoveDialog({ movable, onMoved, onClose }: MoveDialogProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const format = useReportFormat();
  const queryClient = useQueryClient();
  const once = useIdempotent();
  const typedUnits = useTypedUnits();
  const form = useForm({ defaultValues: { amount: asTyped(movable, format.locale) } });

  const { mutate, isPending, error } = useMutation({
    mutationFn: (amount: string) =>
      once({ amount }, (options) => send(api, moveCommissionCall, { amount }, options)),
    onSuccess: (_reply, amount) => onMoved(amount),
    onSettled() {
      for (const { name } of [commissionCall, balanceCall])
        void queryClient.invalidateQueries({ queryKey: [name] });
    },
  });

  return (
    <Dialog title={t('contracts:income.move')} variant="card" onClose={onClose}>
      <Form
        form={form}
        busy={isPending}
        onSubmit={() => mutate(toDecimal(typedUnits(form.getValues('amount')) ?? 0n))}
      >
        <AmountField
          hint={t('contracts:income.available', { amount: moneyText(movable, format) })}
          // After a lost reply the commission has gone already, and the repeat must get through to learn that.
          max={canRetry(error) ? undefined : movable}
        />
        <FormFailure
          error={error}
          text={isRefusal(error, 'insufficient-funds') ? t('wallet:insufficient') : undefined}
        />
        <SubmitButton>{t('wallet:move')}</SubmitButton>
      </Form>
    </Dialog>
  );
}

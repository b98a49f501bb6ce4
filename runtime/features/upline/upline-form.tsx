import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { ErrorCode } from '../../../schemas/api/declare.ts';
import { transferUplineCall, uplineCall } from '../../../schemas/api/endpoints.generated.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import { ApiError } from '../../lib/api-error.ts';
import { useApi } from '../../lib/api.ts';
import { useIdempotent } from '../../lib/idempotency.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { showProblems } from '../../ui/form-problems.ts';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { AmountField, useTypedUnits } from '../wallet/amount-field.tsx';
import { refreshBalance } from '../wallet/follow-play.ts';
import { useMoney } from '../wallet/use-money.ts';
import { outcome } from '../wallet/wallet.css.ts';
import { WithdrawPasswordField } from '../wallet/withdraw-password.tsx';

const wordedCodes = [
  'insufficient-funds',
  'in-debt',
  'amount-out-of-range',
  'play-blocked',
  'upline-unavailable',
] as const satisfies ErrorCode[];

export function UplineForm({ name }: { name: string }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const money = useMoney();
  const once = useIdempotent();
  const typedUnits = useTypedUnits();
  const queryClient = useQueryClient();
  const form = useForm({ defaultValues: { amount: '', paymentPassword: '' } });

  const { mutate, isPending, isSuccess, error, variables } = useMutation({
    mutationFn: (amount: string) =>
      once({ amount }, (options) => send(api, transferUplineCall, { ...form.getValues(), amount }, options)),
    onSuccess: () => form.reset(),
    onError: (failure) => showProblems(form, failure),
    onSettled() {
      refreshBalance(queryClient);
      void queryClient.invalidateQueries({ queryKey: [uplineCall.name] });
    },
  });
  const code = error instanceof ApiError ? error.errorCode : undefined;

  return (
    <Form
      form={form}
      busy={isPending}
      label={t('upline:submit')}
      onSubmit={() => mutate(toDecimal(typedUnits(form.getValues('amount')) ?? 0n))}
    >
      <AmountField hint={t('upline:final')} />
      <WithdrawPasswordField page="transferUpline" />
      <FormFailure
        error={error}
        text={isOneOf(wordedCodes, code) ? t(`upline:refused.${code}`) : undefined}
      />
      <SubmitButton>{t('upline:submit')}</SubmitButton>
      <output className={outcome}>{isSuccess && t('upline:sent', { amount: money(variables), name })}</output>
    </Form>
  );
}

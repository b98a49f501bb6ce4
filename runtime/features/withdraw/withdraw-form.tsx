import { type ReactNode, useEffect } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import type { ErrorCode } from '../../../schemas/api/declare.ts';
import { withdrawCall } from '../../../schemas/api/endpoints.generated.ts';
import type { PayoutAccount, PayoutMethod, WithdrawOptions } from '../../../schemas/api/withdrawals.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import { checkedUnits, feeOf } from '../../../schemas/rules/fees.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import { ApiError } from '../../lib/api-error.ts';
import { useApi } from '../../lib/api.ts';
import { useIdempotent } from '../../lib/idempotency.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { canRetry } from '../../ui/form-failure.ts';
import { showProblems } from '../../ui/form-problems.ts';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { MemberLink } from '../../ui/member-link.tsx';
import { useSetParams } from '../../ui/report/address.ts';
import { AmountField, useTypedUnits } from '../wallet/amount-field.tsx';
import { link, note } from '../wallet/cashier.css.ts';
import { FeeSummary } from '../wallet/fee-summary.tsx';
import { useMoney } from '../wallet/use-money.ts';
import { WithdrawPasswordField } from '../wallet/withdraw-password.tsx';
import { AccountCards } from './account-cards.tsx';
import { useWithdrawAction } from './queries.ts';
import * as styles from './withdraw.css.ts';

export interface Destination {
  account: PayoutAccount;
  method: PayoutMethod;
}

interface WithdrawFormProps {
  options: WithdrawOptions;
  destinations: readonly [Destination, ...Destination[]];
  /** It takes the place of another form, whose button had the focus and may have scrolled the page. */
  takesFocus: boolean;
}

const wordedCodes = [
  'insufficient-funds',
  'in-debt',
  'amount-out-of-range',
  'not-found',
] as const satisfies ErrorCode[];

export function WithdrawForm({ options, destinations, takesFocus }: WithdrawFormProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const money = useMoney();
  const once = useIdempotent();
  const setParams = useSetParams();
  const [first] = destinations;
  const form = useForm({
    defaultValues: { account: String(first.account.id), amount: '', paymentPassword: '' },
  });
  const [chosen, typed] = useWatch({ control: form.control, name: ['account', 'amount'] });
  const { account, method } = destinations.find((one) => String(one.account.id) === chosen) ?? first;
  // If the chosen account goes, the one that takes its place must show as chosen.
  useEffect(() => form.setValue('account', String(account.id)), [form, account.id]);
  useEffect(() => {
    if (takesFocus) form.setFocus('amount');
  }, [form, takesFocus]);
  const units = useTypedUnits()(typed) ?? 0n;
  const feeFor = (amount: bigint): bigint => feeOf(amount, method.fee, api.site.currency);
  const available = checkedUnits(options.available);

  const { mutate, isPending, error } = useWithdrawAction(() => {
    const order = { accountId: account.id, amount: toDecimal(units) };
    const paymentPassword = form.getValues('paymentPassword');
    return once(order, (keyed) => send(api, withdrawCall, { ...order, paymentPassword }, keyed));
  });

  function check(amount: bigint): string | undefined {
    // After a lost reply the money has gone already, and the repeat must get through to learn that.
    if (amount > available && !canRetry(error))
      return t('withdraw:form.tooMuch', { amount: money(options.available) });
    return feeFor(amount) === amount ? t('withdraw:form.allFee') : undefined;
  }

  const code = error instanceof ApiError ? error.errorCode : undefined;
  const all = available < checkedUnits(method.max) ? options.available : method.max;
  const suggested = [...method.suggested.filter((amount) => checkedUnits(amount) < checkedUnits(all)), all];

  return (
    <Form
      form={form}
      busy={isPending}
      label={t('withdraw:form.title')}
      onSubmit={() =>
        mutate(undefined, {
          onSuccess: ({ id }) => setParams({ id: String(id) }),
          onError: (failure) => showProblems(form, failure),
        })
      }
    >
      <div>
        <AccountCards destinations={destinations} />
        <MemberLink page="withdraw" query="view=accounts" className={link}>
          {t('withdraw:accounts.manage')}
        </MemberLink>
      </div>
      {method.instructions && <p className={`${note} ${styles.typed}`}>{method.instructions}</p>}
      <AmountField
        min={method.min}
        max={method.max}
        suggested={available < checkedUnits(method.min) ? [] : suggested}
        check={check}
      />
      <FeeSummary amount={units} fee={feeFor(units)} label={t('withdraw:net')} />
      {options.password === 'asked' && <WithdrawPasswordField page="withdraw" />}
      <FormFailure
        error={error}
        text={isOneOf(wordedCodes, code) ? t(`withdraw:refused.${code}`) : undefined}
      />
      <SubmitButton>{t('withdraw:form.submit')}</SubmitButton>
      <p className={note}>{t('withdraw:form.final')}</p>
    </Form>
  );
}

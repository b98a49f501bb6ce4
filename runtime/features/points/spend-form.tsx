import { useMutation, useQueryClient } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Link } from 'react-router-dom';
import type { ErrorCode } from '../../../schemas/api/declare.ts';
import {
  balanceCall,
  mallItemsCall,
  pointsBalanceCall,
  pointsConfigCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { Redemption } from '../../../schemas/api/points.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import { pointLimits } from '../../../schemas/points.ts';
import { asciiDigits } from '../../../schemas/rules/digits.ts';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import { ApiError } from '../../lib/api-error.ts';
import { useIdempotent } from '../../lib/idempotency.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Field } from '../../ui/field.tsx';
import { canRetry } from '../../ui/form-failure.ts';
import { showProblems } from '../../ui/form-problems.ts';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { useRewardRefusal } from '../../ui/reward/use-reward-refusal.ts';
import { EmptyState } from '../../ui/states.tsx';
import { TextAreaField } from '../../ui/text-area-field.tsx';
import { line, result, summary } from '../wallet/cashier.css.ts';
import { SetWithdrawPassword, WithdrawPasswordField } from '../wallet/withdraw-password.tsx';
import { JoinButton } from './points-hero.tsx';
import * as styles from './points.css.ts';
import { usePoints } from './queries.ts';

interface SpendFormProps {
  /** What one costs, and the cash that it takes or pays. */
  each: { points: number; takes?: string | undefined; pays?: string | undefined };
  /** The most that can be had at once. 0 is sold out. */
  most: number;
  countLabel: string;
  needsAddress?: boolean;
  submit: string;
  post: (
    order: { count: number; receivingAddress: string; paymentPassword: string },
    options: { headers: Record<string, string> },
  ) => Promise<Redemption>;
}

const wordedCodes = [
  'not-enough-points',
  'out-of-stock',
  'insufficient-funds',
  'in-debt',
] as const satisfies ErrorCode[];

const countIn = (typed: string): number => Number(/^\d{1,4}$/.exec(asciiDigits(typed).trim())?.[0] ?? 0);

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

function Outcome({ redemption }: { redemption: Redemption }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const { reference, redeemAmount, paidAccount = 'cash' } = redemption;
  const text = redeemAmount
    ? t(`points:done.${paidAccount}`, { amount: moneyText(redeemAmount, format) })
    : t('points:done.waiting', { reference });
  return (
    <div ref={takeFocus} tabIndex={-1} className={styles.outcome} data-part="redeemed">
      <EmptyState
        icon={CircleCheck}
        title={t(redeemAmount ? 'points:done.paid' : 'points:done.ordered')}
        text={text}
      >
        <Link to={{ search: 'view=history' }} replace className={button.secondary}>
          {t('points:view.history')}
        </Link>
      </EmptyState>
    </div>
  );
}

/** Spends points, on an item or on a row of the exchange table, and then says what came of it. */
export function SpendForm({ each, most, countLabel, needsAddress, submit, post }: SpendFormProps): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const queryClient = useQueryClient();
  const once = useIdempotent();
  const refusalText = useRewardRefusal();
  const { member, role } = useSession();
  const held = usePoints().data?.points;
  const form = useForm({ defaultValues: { count: '1', receivingAddress: '', paymentPassword: '' } });
  const count = countIn(useWatch({ control: form.control, name: 'count' }));

  const { mutate, isPending, error, data } = useMutation({
    mutationFn() {
      const { receivingAddress, paymentPassword } = form.getValues();
      const order = { count, receivingAddress };
      return once(order, (options) => post({ ...order, paymentPassword }, options));
    },
    onError: (failure) => showProblems(form, failure),
    onSettled() {
      for (const { name } of [pointsBalanceCall, mallItemsCall, pointsConfigCall, balanceCall])
        void queryClient.invalidateQueries({ queryKey: [name] });
    },
  });

  // After a lost reply the points and the stock have gone already, and the repeat must get through to learn that.
  const isUnsure = isPending || canRetry(error);
  const shortOf = (wanted: number): string | undefined =>
    held === undefined || held >= wanted ? undefined : t('points:short', { count: wanted - held });

  function checkCount(typed: string): string | undefined {
    const wanted = countIn(typed);
    if (wanted > 0 && isUnsure) return undefined;
    return wanted < 1 || wanted > most ? t('points:countRange', { most }) : shortOf(wanted * each.points);
  }

  if (data) return <Outcome redemption={data} />;
  if (most === 0 && !isUnsure) return <output className={styles.obstacle}>{t('points:soldOut')}</output>;
  if (!member || role === 'trial') return <JoinButton />;
  const shortfall = isUnsure ? undefined : shortOf(each.points);
  if (shortfall) return <output className={styles.obstacle}>{shortfall}</output>;
  if (!member.hasWithdrawPassword) return <SetWithdrawPassword page="back" />;

  const code = error instanceof ApiError ? error.errorCode : undefined;
  const isAtField = error instanceof ApiError && error.details.fields !== undefined;
  const times = (amount: string): string =>
    moneyText(toDecimal(checkedUnits(amount) * BigInt(count)), format);
  const sums = [
    [t('points:yours'), held?.toLocaleString(format.locale), line],
    [t('points:field.pointsRequired'), (each.points * count).toLocaleString(format.locale), result],
    [t('points:fromCash'), each.takes && times(each.takes), result],
    [t('points:youGet'), each.pays && times(each.pays), result],
  ] as const;

  return (
    <Form form={form} busy={isPending} onSubmit={() => mutate()}>
      {(most > 1 || count !== 1) && (
        <Field name="count" label={countLabel} inputMode="numeric" required check={checkCount} />
      )}
      {needsAddress && (
        <TextAreaField
          name="receivingAddress"
          label={t('points:field.address')}
          rows={3}
          requiredText={t('points:enterAddress')}
          required
          check={({ length }) =>
            length > pointLimits.address ? t('points:longAddress', { most: pointLimits.address }) : undefined
          }
        />
      )}
      <WithdrawPasswordField page="back" />
      <dl className={summary} data-part="points-summary">
        {sums.map(
          ([label, figure, className]) =>
            figure && (
              <div key={label} className={className}>
                <dt>{label}</dt>
                <dd>{figure}</dd>
              </div>
            ),
        )}
      </dl>
      <FormFailure
        error={isAtField ? undefined : error}
        text={isOneOf(wordedCodes, code) ? t(`points:refused.${code}`) : refusalText(error)}
      />
      <SubmitButton>{submit}</SubmitButton>
    </Form>
  );
}

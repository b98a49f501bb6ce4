import type { ReactNode } from 'react';
import type { Withdrawal } from '../../../schemas/api/withdrawals.ts';
import type { WithdrawalStep } from '../../../schemas/rules/withdrawals.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { ProgressSteps, type Step } from '../wallet/progress-steps.tsx';

/** The stages that a player sees, each with the steps that complete it. */
const stages = [
  ['requested', ['request']],
  ['approved', ['approve']],
  ['paid', ['pay', 'deliver']],
  ['received', ['confirm', 'lapse', 'settle']],
] as const satisfies [string, WithdrawalStep[]][];

export function Progress({ withdrawal: { status, steps } }: { withdrawal: Withdrawal }): ReactNode {
  const { t } = useTranslation();
  const timeOf = (names: readonly WithdrawalStep[]): string | undefined =>
    steps.findLast(({ step }) => names.includes(step))?.at;

  const usual = stages.map(([stage, names]) => ({ label: t(`withdraw:step.${stage}`), at: timeOf(names) }));
  const reached = usual.filter(({ at }) => at).length;
  let shown: Step[] = usual.map((step, index) => {
    if (index === reached) return { ...step, state: 'current' };
    return { ...step, state: index < reached ? 'done' : 'waiting' };
  });

  function endWith(count: number, state: Step['state'], label: string, step: WithdrawalStep): void {
    shown = [...shown.slice(0, count), { label, state, at: timeOf([step]) }];
  }
  if (status === 'rejected') endWith(reached, 'failed', t('withdraw:status.rejected'), 'reject');
  if (status === 'disputed') endWith(3, 'current', t('withdraw:status.disputed'), 'dispute');
  if (status === 'refunded') endWith(3, 'done', t('withdraw:status.refunded'), 'refund');
  if (status === 'dismissed') endWith(3, 'failed', t('withdraw:status.dismissed'), 'dismiss');
  return <ProgressSteps label={t('withdraw:progress')} steps={shown} />;
}

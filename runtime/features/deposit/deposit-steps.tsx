import type { ReactNode } from 'react';
import type { Deposit } from '../../../schemas/api/deposits.ts';
import type { DepositStatus } from '../../../schemas/deposits.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { ProgressSteps, type Step } from '../wallet/progress-steps.tsx';

const steps = ['created', 'payment', 'check', 'credited'] as const;

/** How many steps are done in each status. */
const reached: Record<DepositStatus, number> = {
  pending: 1,
  failed: 1,
  cancelled: 1,
  expired: 1,
  claimed: 2,
  held: 2,
  rejected: 2,
  refunded: 2,
  credited: 4,
};

export function DepositSteps({ deposit }: { deposit: Deposit }): ReactNode {
  const { t } = useTranslation();
  const { status, createdAt, claimedAt, endedAt } = deposit;
  const done = reached[status];
  const times = [createdAt, claimedAt, undefined, undefined];
  times[Math.min(done, steps.length - 1)] = endedAt;

  function stateOf(index: number): Step['state'] {
    if (index !== done) return index < done ? 'done' : 'waiting';
    return endedAt ? 'failed' : 'current';
  }

  return (
    <ProgressSteps
      label={t('deposit:steps.label')}
      steps={steps.map((step, index) => ({
        label: t(`deposit:steps.${step}`),
        state: stateOf(index),
        at: times[index],
      }))}
    />
  );
}

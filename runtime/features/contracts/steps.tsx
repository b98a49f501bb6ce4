import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { ContractOutcome } from '../../../schemas/api/contracts.ts';
import type { ErrorCode } from '../../../schemas/api/declare.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Form, FormFailure, SubmitButton } from '../../ui/form.tsx';
import { timeText, useReportFormat } from '../../ui/report/format.ts';
import { EmptyState } from '../../ui/states.tsx';
import { type Failure, toError } from '../auth/failure.ts';
import * as styles from './contracts.css.ts';

const wordedCodes = [
  'offer-changed',
  'offer-withdrawn',
  'already-decided',
  'above-own-rate',
  'not-direct-downline',
  'no-own-contract',
] as const satisfies ErrorCode[];

export function Refusal({ failure, onRetry }: { failure: Failure; onRetry?: () => void }): ReactNode {
  const { t } = useTranslation();
  const { errorCode } = failure;
  const text = isOneOf(wordedCodes, errorCode) ? t(`contracts:refused.${errorCode}`) : undefined;
  return <FormFailure error={toError(failure)} text={text} onRetry={onRetry} />;
}

interface ConfirmationProps {
  action: 'withdraw' | 'terminate';
  onConfirm: (reason: string) => void;
  /** A field named `reason`, where one is asked. */
  children: ReactNode;
}

export function Confirmation({ action, onConfirm, children }: ConfirmationProps): ReactNode {
  const { t } = useTranslation();
  const form = useForm({ defaultValues: { reason: '' } });
  return (
    <Form form={form} onSubmit={() => onConfirm(form.getValues('reason').trim())}>
      <p>{t(`contracts:confirm.${action}`)}</p>
      {children}
      <SubmitButton>{t(`contracts:action.${action}`)}</SubmitButton>
    </Form>
  );
}

/** Names everyone whose contract the step would end. */
export function Warning({
  outcome,
  onProceed,
}: {
  outcome: ContractOutcome;
  onProceed: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const time = timeText(outcome.takesEffectAt, useReportFormat());
  const action = outcome.contract.status === 'offered' ? 'accept' : 'terminate';
  return (
    <>
      <div className={styles.warning} role="alert" data-part="contract-warning">
        <h3 className={styles.warningTitle}>
          <TriangleAlert />
          {t('contracts:warning.title')}
        </h3>
        <p>{t(`contracts:warning.${action}`, { time })}</p>
        <ul>
          {outcome.affected.map(({ contractId, account, isDirect }) => (
            <li key={contractId} className={styles.affected}>
              <bdi>{account}</bdi>
              <span className={styles.note}>
                {t(isDirect ? 'contracts:warning.direct' : 'contracts:warning.indirect')}
              </span>
            </li>
          ))}
        </ul>
      </div>
      <button type="button" className={button.primary} onClick={onProceed}>
        {t('contracts:warning.proceed')}
      </button>
    </>
  );
}

export const endings = ['offered', 'accepted', 'rejected', 'withdrawn', 'terminated'] as const;

interface EndingProps {
  ending: (typeof endings)[number];
  outcome: ContractOutcome;
  onClose: () => void;
}

export function Ending({ ending, outcome: { contract, takesEffectAt }, onClose }: EndingProps): ReactNode {
  const { t } = useTranslation();
  const instant = (ending === 'accepted' ? contract.startsAt : contract.endsAt) ?? takesEffectAt;
  const time = timeText(instant, useReportFormat());
  const text =
    ending === 'rejected' || ending === 'withdrawn'
      ? t('contracts:done.unchanged')
      : t(`contracts:done.${ending}Text`, { time });
  return (
    <EmptyState icon={CircleCheck} title={t(`contracts:done.${ending}`)} text={text}>
      <button type="button" className={button.secondary} onClick={onClose}>
        {t('action.close')}
      </button>
    </EmptyState>
  );
}

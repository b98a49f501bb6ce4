import type { ReactNode } from 'react';
import type { QueuedApplication } from '../../../schemas/staff/affiliates.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Time } from '../../ui/report/cells.tsx';
import { useStaffAction } from '../lib/calls.ts';
import { note } from '../ui/console.css.ts';
import { DecisionDialog } from '../ui/decision-dialog.tsx';
import { Facts } from '../ui/layout.tsx';
import { written } from './affiliates.css.ts';

interface ApplicationDialogProps {
  application: QueuedApplication;
  onClose: () => void;
}

export function ApplicationDialog({ application, onClose }: ApplicationDialogProps): ReactNode {
  const { t } = useTranslation();
  const approve = useStaffAction('approveAffiliate');
  const reject = useStaffAction('rejectAffiliate');
  const { id, account, upline, status } = application;
  const isWaiting = status === 'waiting';
  const plan = (
    <span key="plan" className={written} dir="auto">
      {application.plan}
    </span>
  );

  return (
    <DecisionDialog
      title={t('staff:affiliates.of', { account })}
      onClose={onClose}
      {...(isWaiting && {
        approve: { run: () => approve({ id }), done: t('staff:affiliates.approved', { account }) },
        reject: { run: (reason: string) => reject({ id, reason }) },
      })}
    >
      <Facts
        facts={[
          [t('staff:player.registered'), <Time key="registered" instant={application.registeredAt} />],
          [t('staff:affiliates.contact'), application.contact],
          [t('staff:affiliates.channel'), application.channel],
          [t('staff:affiliates.plan'), plan],
          [t('staff:affiliates.decidedBy'), application.decidedBy],
          [t('staff:reason.label'), application.reason],
        ]}
      />
      {isWaiting && (
        <p className={note}>
          {upline ? t('staff:affiliates.becomesSub', { upline }) : t('staff:affiliates.becomesTop')}
        </p>
      )}
    </DecisionDialog>
  );
}

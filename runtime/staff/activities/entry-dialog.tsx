import { type ReactNode, useState } from 'react';
import type { EntryRow } from '../../../schemas/staff/activities.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useStaffAction } from '../lib/calls.ts';
import { useMay } from '../lib/staff.tsx';
import { actions, smallButton } from '../ui/console.css.ts';
import { DecisionDialog } from '../ui/decision-dialog.tsx';
import { Facts } from '../ui/layout.tsx';
import { StaffPicture } from '../uploads/staff-picture.tsx';
import { IssueDialog } from './issue-dialog.tsx';
import { useTermsText } from './use-terms-text.ts';

/** What a player handed in, with the decisions that are still open on it. */
export function EntryDialog({ entry, onClose }: { entry: EntryRow; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const terms = useTermsText();
  const approve = useStaffAction('approveApplication');
  const reject = useStaffAction('rejectApplication');
  const [isIssuing, setIssuing] = useState(false);
  const { id, status, account, activityId, title } = entry;
  const mayIssue = useMay()('issueActivity') && status !== 'claimed' && status !== 'issued';
  const reward = terms.reward(entry);

  if (isIssuing)
    return (
      <IssueDialog
        activityId={activityId}
        title={title}
        reward={reward}
        account={account}
        onClose={onClose}
      />
    );
  return (
    <DecisionDialog
      title={t('staff:activities.entries.of', { account })}
      onClose={onClose}
      {...(status === 'process' && {
        approve: { run: () => approve({ id }) },
        reject: { run: (reason: string) => reject({ id, reason }) },
      })}
    >
      <Facts
        facts={[
          [t('staff:activities.activity'), title],
          [t('staff:activities.field.condition'), terms.condition(entry)],
          [t('staff:activities.field.reward'), reward],
          [t('staff:activities.entries.comment'), entry.comment],
          [t('staff:activities.contacts.number'), entry.contact],
          [t('staff:reason.label'), entry.reason],
        ]}
      />
      {entry.pictures.length > 0 && (
        <div className={actions}>
          {entry.pictures.map((picture, index) => (
            <StaffPicture
              key={picture}
              id={picture}
              alt={t('fields:upload.picture', { number: index + 1 })}
            />
          ))}
        </div>
      )}
      {mayIssue && (
        <button type="button" className={smallButton} onClick={() => setIssuing(true)}>
          {t('staff:activities.issue.open')}
        </button>
      )}
    </DecisionDialog>
  );
}

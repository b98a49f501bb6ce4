import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StaffActivity } from '../../../schemas/staff/activities.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { TwoLines } from '../../ui/report/cells.tsx';
import type { Column, Tone } from '../../ui/report/columns.ts';
import { Report } from '../../ui/report/report.tsx';
import { useStaffAction, useStaffList } from '../lib/calls.ts';
import { useMay } from '../lib/staff.tsx';
import { ActionDialog, DialogButton } from '../ui/action-dialog.tsx';
import { actions } from '../ui/console.css.ts';
import { Page } from '../ui/layout.tsx';
import { type ButtonLabels, labelsFor } from '../ui/open-button.tsx';
import { useWording } from '../ui/wording-field.tsx';
import { ActivityDialog } from './activity-dialog.tsx';
import { IssueDialog } from './issue-dialog.tsx';
import { useTermsText } from './use-terms-text.ts';

const tones: Record<StaffActivity['phase'], Tone> = {
  draft: 'neutral',
  scheduled: 'warning',
  running: 'success',
  full: 'warning',
  ended: 'neutral',
};

function RowActions({ activity }: { activity: StaffActivity }): ReactNode {
  const { t } = useTranslation();
  const remove = useStaffAction('deleteActivity');
  const title = useWording()(activity.title);
  const reward = useTermsText().reward(activity);
  const named = (action: 'edit' | 'issue' | 'delete'): ButtonLabels =>
    labelsFor(t(`staff:activities.action.${action}`), title);
  return (
    <div className={actions}>
      <DialogButton {...named('edit')}>
        {(close) => <ActivityDialog activity={activity} onClose={close} />}
      </DialogButton>
      <DialogButton {...named('issue')}>
        {(close) => <IssueDialog activityId={activity.id} title={title} reward={reward} onClose={close} />}
      </DialogButton>
      {activity.taken === 0 && (
        <DialogButton {...named('delete')}>
          {(close) => (
            <ActionDialog
              title={t('staff:activities.deleteTitle', { title })}
              values={{}}
              submit={t('staff:activities.action.delete')}
              done={t('staff:activities.deleted')}
              run={() => remove({ id: activity.id })}
              onClose={close}
            />
          )}
        </DialogButton>
      )}
    </div>
  );
}

export function ActivitiesPage(): ReactNode {
  const { t } = useTranslation();
  const wording = useWording();
  const terms = useTermsText();
  const mayEdit = useMay()('saveActivity');
  const conditionText = (row: StaffActivity): string =>
    row.reviewed
      ? t('staff:activities.withReview', { condition: terms.condition(row) })
      : terms.condition(row);

  const columns: Column<StaffActivity>[] = [
    {
      kind: 'text',
      header: t('staff:activities.activity'),
      value: (row) => wording(row.title),
      cell: (row) => <TwoLines first={<bdi>{wording(row.title)}</bdi>} second={conditionText(row)} />,
    },
    { kind: 'text', header: t('staff:activities.field.condition'), value: conditionText, only: 'export' },
    { kind: 'text', header: t('staff:activities.field.reward'), value: terms.reward },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:activities.phase.${row.phase}`),
      tone: (row) => tones[row.phase],
    },
    { kind: 'time', header: t('staff:editor.from'), value: (row) => row.schedule.from, only: 'export' },
    { kind: 'time', header: t('staff:editor.until'), value: (row) => row.schedule.until },
    { kind: 'count', header: t('staff:activities.field.places'), value: (row) => row.places },
    { kind: 'count', header: t('staff:activities.taken'), value: (row) => row.taken },
    { kind: 'count', header: t('staff:activities.paid'), value: (row) => row.paid },
  ];
  if (mayEdit)
    columns.push({
      kind: 'action',
      header: t('staff:actions'),
      cell: (row) => <RowActions activity={row} />,
    });

  return (
    <Page
      title={t('staff:activities.title')}
      note={t('staff:activities.note')}
      actions={
        mayEdit && (
          <DialogButton label={t('staff:activities.add')} className={button.primary}>
            {(close) => <ActivityDialog onClose={close} />}
          </DialogButton>
        )
      }
    >
      <Report
        title={t('staff:activities.title')}
        {...useStaffList('activityList')}
        filter={{}}
        columns={columns}
        rowKey={(row) => row.id}
        empty={{ icon: Gift, title: t('staff:activities.none'), text: t('staff:activities.noneText') }}
      />
    </Page>
  );
}

import { Mails } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Broadcast } from '../../../schemas/staff/broadcasts.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { TwoLines } from '../../ui/report/cells.tsx';
import type { Column, Tone } from '../../ui/report/columns.ts';
import { Report } from '../../ui/report/report.tsx';
import { useStaffAction, useStaffList } from '../lib/calls.ts';
import { ActionDialog } from '../ui/action-dialog.tsx';
import { actions } from '../ui/console.css.ts';
import { Page } from '../ui/layout.tsx';
import { OpenButton } from '../ui/open-button.tsx';
import { useWording } from '../ui/wording-field.tsx';
import { BroadcastDialog } from './broadcast-dialog.tsx';
import { BroadcastPreview } from './broadcast-preview.tsx';

const refreshMs = 5000;

type RowAction = 'edit' | 'view' | 'withdraw';
type Task = { kind: RowAction; row: Broadcast } | { kind: 'new' };

const statuses: Record<Broadcast['status'], { tone: Tone; offers: readonly RowAction[] }> = {
  scheduled: { tone: 'warning', offers: ['edit', 'withdraw'] },
  sending: { tone: 'warning', offers: ['view', 'withdraw'] },
  sent: { tone: 'success', offers: ['view', 'withdraw'] },
  ended: { tone: 'neutral', offers: ['view'] },
  unsent: { tone: 'neutral', offers: ['edit'] },
};

function useColumns(onTask: (task: Task) => void): Column<Broadcast>[] {
  const { t } = useTranslation();
  const say = useWording();
  const purposeOf = (row: Broadcast): string =>
    t(`staff:inbox.many.purpose.${row.marketing ? 'marketing' : 'service'}`);
  return [
    {
      kind: 'text',
      header: t('staff:inbox.subject'),
      value: (row) => say(row.title),
      cell: (row) => <TwoLines first={say(row.title)} second={`${purposeOf(row)} · ${row.by}`} />,
    },
    { kind: 'text', header: t('staff:inbox.purpose'), only: 'export', value: purposeOf },
    {
      kind: 'text',
      header: t('staff:inbox.many.to'),
      value: (row) => t(`staff:inbox.many.audience.${row.audience}`),
    },
    { kind: 'time', header: t('staff:editor.from'), value: (row) => row.sentAt ?? row.schedule.from },
    { kind: 'time', header: t('staff:editor.until'), value: (row) => row.schedule.until },
    { kind: 'count', header: t('staff:inbox.many.reached'), value: (row) => row.reached },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:inbox.many.status.${row.status}`),
      tone: (row) => statuses[row.status].tone,
    },
    {
      kind: 'action',
      header: t('staff:actions'),
      cell: (row) => (
        <div className={actions}>
          {statuses[row.status].offers.map((kind) => (
            <OpenButton
              key={kind}
              label={t(`staff:inbox.many.action.${kind}`)}
              fullLabel={`${t(`staff:inbox.many.action.${kind}`)} ${say(row.title)}`}
              onOpen={() => onTask({ kind, row })}
            />
          ))}
        </div>
      ),
    },
  ];
}

export function BroadcastsPage(): ReactNode {
  const { t } = useTranslation();
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);
  const columns = useColumns(setTask);
  const withdraw = useStaffAction('withdrawBroadcast');
  const title = t('staff:inbox.many.title');

  return (
    <Page
      title={title}
      note={t('staff:inbox.many.note')}
      actions={
        <OpenButton
          label={t('staff:inbox.many.new')}
          className={button.primary}
          onOpen={() => setTask({ kind: 'new' })}
        />
      }
    >
      <Report
        title={title}
        {...useStaffList('broadcasts')}
        filter={{}}
        columns={columns}
        rowKey={(row) => row.id}
        refreshMs={refreshMs}
        empty={{ icon: Mails, title: t('staff:inbox.many.none'), text: t('staff:inbox.many.noneText') }}
      />
      {task?.kind === 'new' && <BroadcastDialog row={undefined} onClose={close} />}
      {task?.kind === 'edit' && <BroadcastDialog row={task.row} onClose={close} />}
      {task?.kind === 'view' && (
        <Dialog title={t('staff:inbox.tab')} onClose={close}>
          <BroadcastPreview title={task.row.title} body={task.row.body} link={task.row.link} />
        </Dialog>
      )}
      {task?.kind === 'withdraw' && (
        <ActionDialog
          title={t('staff:inbox.many.withdrawTitle')}
          values={{}}
          submit={t('staff:inbox.many.action.withdraw')}
          run={() => withdraw({ id: task.row.id })}
          done={t('staff:inbox.many.withdrawn')}
          onClose={close}
        >
          <p>{t('staff:inbox.many.withdrawText')}</p>
        </ActionDialog>
      )}
    </Page>
  );
}

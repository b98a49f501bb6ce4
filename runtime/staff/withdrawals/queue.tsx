import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { disputeStatuses, withdrawalStatuses } from '../../../schemas/rules/withdrawals.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useStaffList } from '../lib/calls.ts';
import { useMay } from '../lib/staff.tsx';
import type { PanelProps } from '../players/panels.ts';
import { Page } from '../ui/layout.tsx';
import { useQueueFilter } from '../ui/queue-filter.tsx';
import { Queue } from '../ui/queue.tsx';
import { type QueueName, useColumns } from './columns.tsx';
import { ReviewDialog } from './review-dialog.tsx';

const refreshMs = 10_000;

/** One player's list starts with all of theirs, and a queue with what waits for staff. */
function WithdrawalList({ queue, memberId }: { queue: QueueName; memberId?: number }): ReactNode {
  const { t } = useTranslation();
  const may = useMay();
  const columns = useColumns(queue, memberId === undefined);
  const { filter, controls } = useQueueFilter({
    choices: ['open', 'all', ...(queue === 'disputes' ? disputeStatuses : withdrawalStatuses)],
    usual: memberId ? 'all' : 'open',
    labelOf: (choice) => t(`staff:withdrawals.status.${choice}`),
    search: { label: t('table:search'), param: 'q', placeholder: t('staff:withdrawals.searchHint') },
  });
  const emptiness = filter.status === 'open' && !filter.search ? 'clear' : 'none';

  return (
    <Queue
      title={t(`staff:withdrawals.title.${queue}`)}
      {...useStaffList('withdrawalQueue')}
      filter={{ ...filter, queue, memberId }}
      columns={columns}
      rowKey={(row) => row.id}
      opener={(row) =>
        may('withdrawalReview', row.brand) && {
          label: t('staff:withdrawals.review'),
          fullLabel: t('staff:withdrawals.reviewNamed', { name: row.orderNumber }),
        }
      }
      dialog={(row, close) => <ReviewDialog withdrawal={row} onClose={close} />}
      refreshMs={refreshMs}
      controls={controls}
      empty={{
        icon: Inbox,
        title: t(`staff:withdrawals.${emptiness}`),
        text: t(`staff:withdrawals.${emptiness}Text`),
      }}
    />
  );
}

function QueuePage({ queue }: { queue: QueueName }): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t(`staff:withdrawals.title.${queue}`)} note={t(`staff:withdrawals.note.${queue}`)}>
      <WithdrawalList queue={queue} />
    </Page>
  );
}

export function WithdrawalsPage(): ReactNode {
  return <QueuePage queue="withdrawals" />;
}

export function DisputesPage(): ReactNode {
  return <QueuePage queue="disputes" />;
}

export function WithdrawalsPanel({ player }: PanelProps): ReactNode {
  return <WithdrawalList queue="withdrawals" memberId={player.id} />;
}

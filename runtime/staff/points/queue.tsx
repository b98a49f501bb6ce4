import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { redemptionStatuses } from '../../../schemas/points.ts';
import { maxReasonLength } from '../../../schemas/staff/limits.ts';
import type { QueuedRedemption } from '../../../schemas/staff/points.ts';
import { RedemptionFacts, useRedemptionColumns } from '../../features/points/redemption-columns.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import { Field } from '../../ui/field.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { useStaffAction, useStaffList } from '../lib/calls.ts';
import { useMay } from '../lib/staff.tsx';
import { playerColumn, useAcrossBrands } from '../ui/brand-columns.tsx';
import { DecisionDialog } from '../ui/decision-dialog.tsx';
import { warning } from '../ui/editor.css.ts';
import { Page } from '../ui/layout.tsx';
import { useQueueFilter } from '../ui/queue-filter.tsx';
import { Queue } from '../ui/queue.tsx';

const refreshMs = 10_000;

function ReviewDialog({ row, onClose }: { row: QueuedRedemption; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const approve = useStaffAction('approveRedemption');
  const reject = useStaffAction('rejectRedemption');
  const decides = useMay()('approveRedemption') && row.status === 'in-process';
  const { id, player, pointsNow } = row;
  const remarkField = (
    <Field
      name="remark"
      label={t('points:field.remark')}
      hint={t('staff:points.remarkHint')}
      check={({ length }) =>
        length > maxReasonLength ? t('staff:reason.tooLong', { max: maxReasonLength }) : undefined
      }
    />
  );
  return (
    <DecisionDialog
      title={t('staff:points.redemptionOf', { player })}
      {...(decides && {
        approve: {
          fields: remarkField,
          values: { remark: '' },
          run: ({ remark }) => approve({ id, remark }),
        },
        reject: { run: (reason) => reject({ id, reason }) },
      })}
      onClose={onClose}
    >
      <RedemptionFacts redemption={row} />
      {pointsNow < 0 && <p className={warning}>{t('staff:points.overdrawn', { points: pointsNow })}</p>}
      {row.isBlocked && <p className={warning}>{t('staff:points.blocked')}</p>}
    </DecisionDialog>
  );
}

export function RedemptionsPage(): ReactNode {
  const { t } = useTranslation();
  const { brandColumn } = useAcrossBrands<QueuedRedemption>();
  const { filter, controls } = useQueueFilter({
    choices: [...redemptionStatuses, 'all'],
    usual: 'in-process',
    labelOf: (choice) => (choice === 'all' ? t('table:all') : t(`points:status.${choice}`)),
    search: { label: t('table:search'), param: 'q', placeholder: t('staff:points.searchHint') },
  });
  const emptiness = filter.status === 'in-process' && !filter.search ? 'clear' : 'none';
  const columns: Column<QueuedRedemption>[] = [
    playerColumn(t('staff:points.player'), (row) => ({ ...row, id: row.memberId, account: row.player })),
    ...brandColumn,
    ...useRedemptionColumns(),
  ];

  return (
    <Page title={t('staff:points.queue')} note={t('staff:points.queueNote')}>
      <Queue
        title={t('staff:points.queue')}
        {...useStaffList('redemptionQueue')}
        filter={filter}
        columns={columns}
        rowKey={(row) => row.id}
        opener={(row) => ({
          label: t('staff:points.review'),
          fullLabel: t('staff:points.reviewNamed', { name: row.reference }),
        })}
        dialog={(row, close) => <ReviewDialog row={row} onClose={close} />}
        refreshMs={refreshMs}
        controls={controls}
        empty={{
          icon: Inbox,
          title: t(`staff:points.${emptiness}`),
          text: t(`staff:points.${emptiness}Text`),
        }}
      />
    </Page>
  );
}

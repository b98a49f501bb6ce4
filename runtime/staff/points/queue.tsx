import { Inbox } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { redemptionStatuses } from '../../../schemas/points.ts';
import { maxReasonLength } from '../../../schemas/staff/limits.ts';
import type { QueuedRedemption } from '../../../schemas/staff/points.ts';
import { RedemptionFacts, useRedemptionColumns } from '../../features/points/redemption-columns.tsx';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Field } from '../../ui/field.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { ChoiceFilter, TextFilter } from '../../ui/report/filters.tsx';
import { Report } from '../../ui/report/report.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import { useStaffAction, useStaffList } from '../lib/calls.ts';
import { OnBrand, useMay } from '../lib/staff.tsx';
import { PlayerLink, useAcrossBrands } from '../ui/brand-columns.tsx';
import { smallButton } from '../ui/console.css.ts';
import { DecisionDialog } from '../ui/decision-dialog.tsx';
import { warning } from '../ui/editor.css.ts';
import { Page } from '../ui/layout.tsx';

const refreshMs = 10_000;
const choices = [...redemptionStatuses, 'all'] as const;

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
  // Kept here, since a row leaves the queue as soon as a colleague decides on it.
  const [opened, setOpened] = useState<QueuedRedemption>();
  const { brandColumn, brandOf } = useAcrossBrands<QueuedRedemption>();
  const days = useDays('all');
  const status = useChoice('status', choices) ?? 'in-process';
  const search = useParam('q');
  const emptiness = status === 'in-process' && !search ? 'clear' : 'none';
  const columns: Column<QueuedRedemption>[] = [
    {
      kind: 'text',
      header: t('staff:points.player'),
      value: (row) => row.player,
      cell: (row) => <PlayerLink brand={row.brand} id={row.memberId} account={row.player} />,
    },
    ...brandColumn,
    ...useRedemptionColumns(),
    {
      kind: 'action',
      header: t('staff:points.review'),
      cell: (row) => (
        <button
          type="button"
          className={smallButton}
          aria-haspopup="dialog"
          aria-label={t('staff:points.reviewNamed', { name: row.reference })}
          onClick={() => setOpened(row)}
        >
          {t('staff:points.review')}
        </button>
      ),
    },
  ];

  return (
    <Page title={t('staff:points.queue')} note={t('staff:points.queueNote')}>
      <Report
        title={t('staff:points.queue')}
        {...useStaffList('redemptionQueue')}
        filter={{ ...days.range, search, status: status === 'all' ? undefined : status }}
        columns={columns}
        rowKey={(row) => row.id}
        brandOf={brandOf}
        refreshMs={refreshMs}
        controls={
          <>
            <ChoiceFilter
              label={t('staff:status')}
              param="status"
              value={status}
              all={false}
              options={choices.map((value) => ({
                value,
                label: value === 'all' ? t('table:all') : t(`points:status.${value}`),
              }))}
            />
            <TextFilter label={t('table:search')} param="q" placeholder={t('staff:points.searchHint')} />
            <DateFilter days={days} />
          </>
        }
        empty={{
          icon: Inbox,
          title: t(`staff:points.${emptiness}`),
          text: t(`staff:points.${emptiness}Text`),
        }}
      />
      {opened && (
        <OnBrand id={opened.brand}>
          <ReviewDialog row={opened} onClose={() => setOpened(undefined)} />
        </OnBrand>
      )}
    </Page>
  );
}

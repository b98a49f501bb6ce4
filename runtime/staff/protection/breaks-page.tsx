import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BreakRow } from '../../../schemas/staff/protection.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { Report } from '../../ui/report/report.tsx';
import { everyPreset, useDays } from '../../ui/report/use-days.ts';
import { useStaffList } from '../lib/calls.ts';
import { playerColumn, useAcrossBrands } from '../ui/brand-columns.tsx';
import { Page } from '../ui/layout.tsx';
import { useBlockColumns } from './block-columns.ts';

export function BreaksPage(): ReactNode {
  const { t } = useTranslation();
  const days = useDays('all', everyPreset);
  const { brandColumn, brandOf } = useAcrossBrands<BreakRow>();
  const columns: Column<BreakRow>[] = [
    playerColumn(t('staff:player.account'), (row) => ({ ...row, id: row.memberId })),
    ...brandColumn,
    ...useBlockColumns(),
  ];

  return (
    <Page title={t('staff:protection.breaks')} note={t('staff:protection.register.note')}>
      <Report
        title={t('staff:protection.breakList')}
        {...useStaffList('breaks')}
        filter={days.range}
        columns={columns}
        rowKey={(row) => row.id}
        brandOf={brandOf}
        controls={<DateFilter days={days} />}
        empty={{
          icon: CirclePause,
          title: t('staff:protection.register.none'),
          text: t('staff:protection.register.noneText'),
        }}
      />
    </Page>
  );
}

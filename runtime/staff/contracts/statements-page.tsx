import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { StatementTotals } from '../../../schemas/api/contracts.ts';
import { contractKinds } from '../../../schemas/contracts.ts';
import type { AgentStatement } from '../../../schemas/staff/contracts.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { timeText, useReportFormat } from '../../ui/report/format.ts';
import { pastPresets, useDays } from '../../ui/report/use-days.ts';
import { KindFilter, StatementReport } from '../../ui/statements/statement-report.tsx';
import { useStaffList } from '../lib/calls.ts';
import { useBrand } from '../lib/staff.tsx';
import type { PanelProps } from '../players/panels.ts';
import { playerColumn } from '../ui/brand-columns.tsx';
import { actions, smallButton } from '../ui/console.css.ts';
import { Page } from '../ui/layout.tsx';

function Statements({ memberId }: { memberId?: number }): ReactNode {
  const { t } = useTranslation();
  const brand = useBrand().id;
  const format = useReportFormat();
  const days = useDays('previous30', [...pastPresets, 'all']);
  const kind = useChoice('kind', contractKinds);
  const periodStart = useParam('run');
  const { queryKey, load } = useStaffList('agentStatements');
  const agent: Column<AgentStatement, StatementTotals> = playerColumn(t('contracts:page.agent'), (row) => ({
    ...row,
    brand,
    id: row.memberId,
  }));

  return (
    <StatementReport
      queryKey={[...queryKey, memberId]}
      filter={{ ...(periodStart ? { periodStart } : days.range), kind }}
      load={(request) => load({ ...request, memberId })}
      firstColumns={memberId ? [] : [agent]}
      controls={
        periodStart ? (
          <div className={actions}>
            <p>{t('staff:contracts.oneRun', { time: timeText(periodStart, format) })}</p>
            <Link to={{ search: '' }} className={smallButton}>
              {t('staff:contracts.allRuns')}
            </Link>
          </div>
        ) : (
          <>
            <DateFilter days={days} />
            <KindFilter kind={kind} />
          </>
        )
      }
    />
  );
}

export function StatementsPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('staff:contracts.statements')} note={t('staff:contracts.statementsNote')}>
      <Statements />
    </Page>
  );
}

export function CommissionPanel({ player }: PanelProps): ReactNode {
  return <Statements memberId={player.id} />;
}

import { CirclePause, HandCoins } from 'lucide-react';
import type { ReactNode } from 'react';
import { rebateCall, rebateClaimsCall } from '../../../schemas/api/endpoints.generated.ts';
import type { RebateClaim } from '../../../schemas/api/rebate.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { useOwnReport } from '../../lib/use-own-report.ts';
import { stack } from '../../ui/common.css.ts';
import { useChoice, useSetParams } from '../../ui/report/address.ts';
import type { Column } from '../../ui/report/columns.ts';
import { Report } from '../../ui/report/report.tsx';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { Accruals } from './accruals.tsx';
import { ClaimBanner } from './claim-banner.tsx';
import { RateTable } from './rate-table.tsx';

const tabs = ['accrued', 'rates', 'history'] as const;

function Claims(): ReactNode {
  const { t } = useTranslation();
  const source = useOwnReport(t('rebate:history.title'), rebateClaimsCall);
  const columns: Column<RebateClaim>[] = [
    { kind: 'time', header: t('rebate:history.time'), value: (claim) => claim.claimedAt },
    { kind: 'money', header: t('rebate:history.amount'), value: (claim) => claim.amount },
  ];
  return (
    <Report
      {...source}
      filter={{}}
      columns={columns}
      rowKey={(claim) => claim.id}
      empty={{ icon: HandCoins, title: t('rebate:history.none'), text: t('rebate:history.noneText') }}
    />
  );
}

export function RebatePage(): ReactNode {
  const { t } = useTranslation();
  const tab = useChoice('tab', tabs) ?? 'accrued';
  const setParams = useSetParams();
  const { data: rebate, error, refetch } = useOwnQuery(rebateCall, {});
  if (!rebate) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;

  if (rebate.isBlocked || (rebate.categories.length === 0 && rebate.lines.length === 0)) {
    const [icon, state] = rebate.isBlocked ? [CirclePause, 'paused' as const] : [HandCoins, 'none' as const];
    return (
      <div className={stack} data-part="rebate">
        <EmptyState icon={icon} title={t(`rebate:${state}`)} text={t(`rebate:${state}Text`)} />
        {Number(rebate.claimed) > 0 && <Claims />}
      </div>
    );
  }

  return (
    <div className={stack} data-part="rebate">
      <ClaimBanner rebate={rebate} />
      <Tabs
        label={t('member:page.manualRebate')}
        tabs={tabs.map((id) => ({ id, label: t(`rebate:tab.${id}`) }))}
        value={tab}
        onChange={(id) => setParams({ tab: id, page: undefined })}
      >
        {tab === 'accrued' && <Accruals rebate={rebate} />}
        {tab === 'rates' && <RateTable rebate={rebate} />}
        {tab === 'history' && <Claims />}
      </Tabs>
    </div>
  );
}

import { BadgePercent, Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Bonus } from '../../../schemas/api/bonuses.ts';
import type { RewardRow } from '../../../schemas/staff/player-rewards.ts';
import { useBonusColumns } from '../../features/bonuses/bonus-columns.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import { stack } from '../../ui/common.css.ts';
import { useChoice, useSetParams } from '../../ui/report/address.ts';
import type { Column } from '../../ui/report/columns.ts';
import { Report } from '../../ui/report/report.tsx';
import { RewardLine } from '../../ui/reward/reward.tsx';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';
import { Tabs } from '../../ui/tabs.tsx';
import { useStaffList } from '../lib/calls.ts';
import { useHasFlag, useMay } from '../lib/staff.tsx';
import type { PanelProps } from '../players/panels.ts';
import { actions } from '../ui/console.css.ts';
import { GiveRewardButton, RowAction } from './reward-actions.tsx';

function Rewards({ memberId }: { memberId: number }): ReactNode {
  const { t } = useTranslation();
  const rewardText = useRewardText();
  const { queryKey, load } = useStaffList('playerRewards');
  const columns: Column<RewardRow>[] = [
    {
      kind: 'text',
      header: t('staff:bonuses.reward'),
      value: ({ reward }) => rewardText(reward),
      cell: ({ reward }) => <RewardLine reward={reward} />,
    },
    { kind: 'text', header: t('bonuses:column.source'), value: (row) => t(`reward:source.${row.source}`) },
    { kind: 'time', header: t('staff:time'), value: (row) => row.at },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:bonuses.status.${row.withheld ?? 'given'}`),
      tone: (row) => (row.withheld ? 'warning' : 'success'),
    },
    {
      kind: 'action',
      header: t('staff:actions'),
      cell: ({ id, withheld, reward }) =>
        withheld && <RowAction call="releaseReward" memberId={memberId} id={id} name={rewardText(reward)} />,
    },
  ];
  return (
    <Report
      title={t('staff:bonuses.rewards')}
      queryKey={[...queryKey, memberId]}
      load={load}
      filter={{ memberId }}
      columns={columns}
      rowKey={(row) => row.id}
      empty={{ icon: Gift, title: t('staff:bonuses.noRewards'), text: t('staff:bonuses.noRewardsText') }}
    />
  );
}

function Bonuses({ memberId }: { memberId: number }): ReactNode {
  const { t } = useTranslation();
  const { queryKey, load } = useStaffList('playerBonuses');
  const columns: Column<Bonus>[] = [
    ...useBonusColumns(),
    {
      kind: 'money',
      header: t('staff:bonuses.holds'),
      value: ({ status, balance }) => (status === 'active' ? balance : undefined),
    },
    {
      kind: 'time',
      header: t('staff:bonuses.ends'),
      value: ({ endedAt, expiresAt }) => endedAt ?? expiresAt,
    },
    {
      kind: 'action',
      header: t('staff:actions'),
      cell: ({ id, endedAt, reference }) =>
        !endedAt && <RowAction call="cancelBonus" memberId={memberId} id={id} name={reference} />,
    },
  ];
  return (
    <Report
      title={t('staff:bonuses.bonuses')}
      queryKey={[...queryKey, memberId]}
      load={load}
      filter={{ memberId }}
      columns={columns}
      rowKey={(row) => row.id}
      empty={{
        icon: BadgePercent,
        title: t('staff:bonuses.noBonuses'),
        text: t('staff:bonuses.noBonusesText'),
      }}
    />
  );
}

export function RewardsPanel({ player }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const setParams = useSetParams();
  const may = useMay();
  // A bonus runs on when its flag goes off, and staff must still be able to cancel it.
  const hasBonuses = useHasFlag()('bonuses') || player.balances.bonus !== '0';
  const views = hasBonuses ? (['rewards', 'bonuses'] as const) : (['rewards'] as const);
  const view = useChoice('view', views) ?? 'rewards';
  return (
    <div className={stack}>
      {may('rewardPlayer') && (
        <div className={actions}>
          <GiveRewardButton player={player} />
        </div>
      )}
      <Tabs
        label={t('staff:bonuses.rewards')}
        tabs={views.map((id) => ({ id, label: t(`staff:bonuses.view.${id}`) }))}
        value={view}
        onChange={(id) => setParams({ view: id })}
      >
        {view === 'bonuses' ? <Bonuses memberId={player.id} /> : <Rewards memberId={player.id} />}
      </Tabs>
    </div>
  );
}

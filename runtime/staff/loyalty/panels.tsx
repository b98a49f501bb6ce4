import type { ReactNode } from 'react';
import type { ShownLevel } from '../../../schemas/api/vip.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { stack } from '../../ui/common.css.ts';
import { Money } from '../../ui/report/cells.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { Figures } from '../../ui/report/totals.tsx';
import { useStaffQuery } from '../lib/calls.ts';
import type { PanelProps } from '../players/panels.ts';
import { Loaded } from '../ui/layout.tsx';
import { WholeTable } from '../ui/whole-table.tsx';
import { LevelName, useLevelColumns } from './level-columns.tsx';
import { RebateDays } from './rebate-days.tsx';

type Row = ShownLevel & { rank: number; isReached: boolean };

export function VipPanel({ player }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const query = useStaffQuery('playerVip', { memberId: player.id });
  const columns: Column<Row>[] = [
    ...useLevelColumns<Row>((row) => row.name),
    {
      kind: 'status',
      header: t('staff:loyalty.status'),
      value: ({ isReached }) => t(isReached ? 'staff:loyalty.reached' : 'staff:loyalty.notReached'),
      tone: ({ isReached }) => (isReached ? 'success' : 'neutral'),
    },
    { kind: 'time', header: t('staff:loyalty.giftClaimed'), value: (row) => row.claimedAt },
  ];

  return (
    <Loaded query={query}>
      {({ levels, rank, validBet, deposits }) => {
        const own = levels[rank - 1];
        const figures = [
          {
            name: t('staff:loyalty.level'),
            figure: own ? <LevelName name={own.name} badge={own.badge} /> : t('staff:loyalty.noLevel'),
          },
          { name: t('staff:loyalty.validBet'), figure: <Money amount={validBet} /> },
          { name: t('staff:loyalty.deposits'), figure: <Money amount={deposits} /> },
        ];
        const rows = levels.map((level, index) => ({ ...level, rank: index + 1, isReached: index < rank }));
        return (
          <div className={stack}>
            <Figures label={t('staff:loyalty.vip')} figures={figures} />
            {rows.length > 0 && (
              <WholeTable
                title={t('staff:loyalty.vipTitle')}
                columns={columns}
                rows={rows}
                rowKey={(row) => row.key}
              />
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

const balances = ['claimable', 'claimed', 'offset'] as const;

export function RebatePanel({ player }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const query = useStaffQuery('playerRebate', { memberId: player.id });
  return (
    <div className={stack}>
      <Loaded query={query}>
        {(balance) => (
          <Figures
            label={t('staff:loyalty.rebate')}
            figures={balances.map((name) => ({
              name: t(`staff:loyalty.${name}`),
              figure: <Money amount={balance[name]} />,
            }))}
          />
        )}
      </Loaded>
      <RebateDays memberId={player.id} />
    </div>
  );
}

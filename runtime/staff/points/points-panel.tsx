import type { ReactNode } from 'react';
import { PointDetails } from '../../features/points/point-details.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { Figures } from '../../ui/report/totals.tsx';
import { useStaffList } from '../lib/calls.ts';
import type { PanelProps } from '../players/panels.ts';

export function PointsPanel({ player }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const { queryKey, load } = useStaffList('playerPoints');
  const name = t('points:field.balance');
  return (
    <PointDetails
      queryKey={[...queryKey, player.id]}
      load={(request) => load({ ...request, memberId: player.id })}
      summary={({ balance }) => (
        <Figures label={name} figures={[{ name, figure: balance.toLocaleString(locale) }]} />
      )}
    />
  );
}

import type { TeamFigures } from '../../../schemas/api/team.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../../ui/report/columns.ts';

const names = ['deposits', 'withdrawals'] as const;
type Cash = Pick<TeamFigures, (typeof names)[number]>;

export function useCashColumns(): Column<Cash, Cash>[] {
  const { t } = useTranslation();
  return names.map((name) => ({
    kind: 'money',
    header: t(`team:${name}`),
    value: (row) => row[name],
    total: (totals) => totals[name],
  }));
}

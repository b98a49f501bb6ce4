import type { ReactNode } from 'react';
import type { PlayFigures } from '../../../schemas/api/records.ts';
import { type GameCategory, gameCategories } from '../../../schemas/categories.ts';
import { categoryKeys } from '../../lib/menu-keys.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../report/columns.ts';
import { ChoiceFilter } from '../report/filters.tsx';

type Amount = Exclude<keyof PlayFigures, 'rounds'>;

/** The column of one of the amounts that rounds, days and totals all have. */
export function usePlayColumn(): (name: Amount, only?: 'export') => Column<PlayFigures, PlayFigures> {
  const { t } = useTranslation();
  return (name, only) => ({
    kind: 'money',
    header: t(`records:column.${name}`),
    value: (row) => row[name],
    total: (totals) => totals[name],
    signed: name === 'profit',
    only,
  });
}

export function CategoryFilter({
  value,
  offered = [],
}: {
  value: GameCategory | undefined;
  offered?: readonly GameCategory[] | undefined;
}): ReactNode {
  const { t } = useTranslation();
  const options = gameCategories
    .filter((category) => category === value || offered.includes(category))
    .map((category) => ({ value: category, label: t(`menu.${categoryKeys[category]}`) }));
  return (
    <ChoiceFilter label={t('records:column.category')} param="category" value={value} options={options} />
  );
}

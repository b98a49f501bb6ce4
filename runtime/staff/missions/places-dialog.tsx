import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { StaffPlace } from '../../../schemas/staff/missions.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { stack } from '../../ui/common.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { FieldFrame } from '../../ui/field-frame.tsx';
import { box, chevron, select } from '../../ui/field.css.ts';
import type { Column } from '../../ui/report/columns.ts';
import { dayText, useReportFormat } from '../../ui/report/format.ts';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';
import { useStaffQuery } from '../lib/calls.ts';
import { useBrand } from '../lib/staff.tsx';
import { playerColumn } from '../ui/brand-columns.tsx';
import { note } from '../ui/console.css.ts';
import { Loaded } from '../ui/layout.tsx';
import { WholeTable } from '../ui/whole-table.tsx';

const tones = { due: 'warning', paid: 'success', withheld: 'danger' } as const;

/** A board's running period, or a closed one with what became of its prizes. */
export function PlacesDialog({
  id,
  title,
  onClose,
}: {
  id: number;
  title: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const rewardText = useRewardText();
  const brand = useBrand();
  const [periodStart, setPeriodStart] = useState<string>();
  const closed = useStaffQuery('leaderboardPlaces', { id }).data?.closed ?? [];
  const query = useStaffQuery('leaderboardPlaces', { id, periodStart });

  const columns: Column<StaffPlace>[] = [
    { kind: 'id', header: t('staff:missions.boards.place'), value: (row) => String(row.place) },
    playerColumn(t('staff:missions.boards.player'), (row) => ({ ...row, brand: brand.id, id: row.memberId })),
    { kind: 'money', header: t('staff:missions.measures.valid-bet'), value: (row) => row.score },
    { kind: 'text', header: t('staff:missions.reward'), value: ({ prize }) => prize && rewardText(prize) },
    {
      kind: 'status',
      header: t('staff:status'),
      value: ({ outcome }) => outcome && t(`staff:missions.boards.outcome.${outcome}`),
      tone: ({ outcome }) => (outcome ? tones[outcome] : 'neutral'),
    },
  ];

  return (
    <Dialog title={title} variant="sheet" onClose={onClose}>
      <div className={stack}>
        <FieldFrame label={t('staff:missions.boards.whichPeriod')} required={false}>
          {(control) => (
            <div className={box}>
              <select
                className={select}
                value={periodStart ?? ''}
                onChange={({ target }) => setPeriodStart(target.value || undefined)}
                {...control}
              >
                <option value="">{t('staff:missions.phase.running')}</option>
                {closed.map((day) => (
                  <option key={day} value={day}>
                    {t('staff:missions.boards.closedFrom', { day: dayText(day, format) })}
                  </option>
                ))}
              </select>
              <ChevronDown className={chevron} />
            </div>
          )}
        </FieldFrame>
        <Loaded query={query}>
          {({ places }) =>
            places.length > 0 ? (
              <WholeTable title={title} columns={columns} rows={places} rowKey={(row) => row.place} />
            ) : (
              <p className={note}>{t('staff:missions.boards.nobody')}</p>
            )
          }
        </Loaded>
      </div>
    </Dialog>
  );
}

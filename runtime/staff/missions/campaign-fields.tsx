// What the forms and lists of missions and leaderboards have in common.
import type { ReactNode } from 'react';
import { type GameCategory, gameCategories } from '../../../schemas/categories.ts';
import type { BoardPeriod } from '../../../schemas/leaderboards.ts';
import type { MissionPeriod } from '../../../schemas/missions.ts';
import type { Phase } from '../../../schemas/staff/missions.ts';
import type { Schedule, Wording } from '../../../schemas/staff/wording.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { SelectField } from '../../ui/field.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { note } from '../ui/console.css.ts';
import { fieldRow } from '../ui/editor.css.ts';
import { ScheduleField, always } from '../ui/schedule-field.tsx';
import { WordingField, useWording } from '../ui/wording-field.tsx';

interface Campaign {
  id: number;
  revision: number;
  title: Wording;
  text: Wording;
  period: MissionPeriod | BoardPeriod;
  category?: GameCategory;
  schedule: Schedule;
  phase: Phase;
}

export interface CampaignDraft extends Pick<Campaign, 'title' | 'text' | 'schedule'> {
  /** Empty for all games. */
  category: GameCategory | '';
}

export function campaignDraft(row: Campaign | undefined): CampaignDraft {
  return {
    title: row?.title ?? {},
    text: row?.text ?? {},
    category: row?.category ?? '',
    schedule: row?.schedule ?? always,
  };
}

export function replacing(row: Campaign | undefined): Pick<Campaign, 'id' | 'revision'> | undefined {
  return row && { id: row.id, revision: row.revision };
}

/** What is counted is fixed from then on, so the form leaves those fields out. */
export function hasStarted(row: Campaign | undefined): boolean {
  return row !== undefined && row.phase !== 'scheduled';
}

export function CategoryField(): ReactNode {
  const { t } = useTranslation();
  const options = gameCategories.map((value) => ({ value, label: t(`reward:category.${value}`) }));
  return (
    <SelectField
      name="category"
      label={t('staff:missions.category')}
      options={[{ value: '', label: t('staff:missions.allGames') }, ...options]}
    />
  );
}

interface CampaignFieldsProps {
  row: Campaign | undefined;
  limits: { title: number; text: number };
  periods: readonly Campaign['period'][];
  /** The fields that say what is counted. They stand beside the period. */
  counted: ReactNode;
  /** The fields that say what is won. */
  children: ReactNode;
}

export function CampaignFields({ row, limits, periods, counted, children }: CampaignFieldsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <WordingField name="title" label={t('staff:missions.name')} maxLength={limits.title} required />
      <WordingField name="text" label={t('staff:missions.text')} maxLength={limits.text} kind="lines" />
      {!hasStarted(row) && (
        <div className={fieldRow}>
          <SelectField
            name="period"
            label={t('staff:missions.period')}
            options={periods.map((value) => ({ value, label: t(`staff:missions.periods.${value}`) }))}
          />
          {counted}
        </div>
      )}
      {children}
      <ScheduleField name="schedule" />
      <p className={note}>{t(hasStarted(row) ? 'staff:missions.started' : 'staff:missions.notStarted')}</p>
    </>
  );
}

const tones = { scheduled: 'warning', running: 'success', ended: 'neutral' } as const;

/** The columns that both lists have, around a list's own. */
export function useCampaignColumns<Row extends Campaign>(own: readonly Column<Row>[]): Column<Row>[] {
  const { t } = useTranslation();
  const wording = useWording();
  return [
    { kind: 'text', header: t('staff:missions.name'), value: (row) => wording(row.title) },
    {
      kind: 'text',
      header: t('staff:missions.period'),
      value: (row) => t(`staff:missions.periods.${row.period}`),
    },
    ...own,
    { kind: 'time', header: t('staff:missions.ends'), value: (row) => row.schedule.until },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:missions.phase.${row.phase}`),
      tone: (row) => tones[row.phase],
    },
  ];
}

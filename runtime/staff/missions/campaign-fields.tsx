// What the forms and lists of missions and leaderboards have in common.
import type { ReactNode } from 'react';
import { type GameCategory, gameCategories } from '../../../schemas/categories.ts';
import type { Phase } from '../../../schemas/staff/missions.ts';
import type { Schedule, Wording } from '../../../schemas/staff/wording.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { SelectField } from '../../ui/field.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { note } from '../ui/console.css.ts';
import { ScheduleField, always } from '../ui/schedule-field.tsx';
import { WordingField } from '../ui/wording-field.tsx';

interface Campaign {
  id: number;
  revision: number;
  title: Wording;
  text: Wording;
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

export function WordsFields({ limits }: { limits: { title: number; text: number } }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <WordingField name="title" label={t('staff:missions.name')} maxLength={limits.title} required />
      <WordingField name="text" label={t('staff:missions.text')} maxLength={limits.text} kind="lines" />
    </>
  );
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

export function RunFields({ row }: { row: Campaign | undefined }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <ScheduleField name="schedule" />
      <p className={note}>{t(hasStarted(row) ? 'staff:missions.started' : 'staff:missions.notStarted')}</p>
    </>
  );
}

const tones = { scheduled: 'warning', running: 'success', ended: 'neutral' } as const;

export function useRunColumns<Row extends Campaign>(): Column<Row>[] {
  const { t } = useTranslation();
  return [
    { kind: 'time', header: t('staff:missions.ends'), value: (row) => row.schedule.until },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:missions.phase.${row.phase}`),
      tone: (row) => tones[row.phase],
    },
  ];
}

import { type ReactNode, useState } from 'react';
import { useFieldArray } from 'react-hook-form';
import { type BoardPeriod, boardLimits, boardPeriods } from '../../../schemas/leaderboards.ts';
import type { StaffBoard } from '../../../schemas/staff/missions.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';
import { useStaffAction, useStaffQuery } from '../lib/calls.ts';
import { type RewardDraft, rewardDraft, useTypedReward } from '../rewards/reward-draft.ts';
import { RewardField } from '../rewards/reward-field.tsx';
import { actions, smallButton } from '../ui/console.css.ts';
import { Page } from '../ui/layout.tsx';
import { ListEditor } from '../ui/list-editor.tsx';
import { OpenButton } from '../ui/open-button.tsx';
import { useWording } from '../ui/wording-field.tsx';
import {
  type CampaignDraft,
  CampaignFields,
  CategoryField,
  campaignDraft,
  replacing,
  useCampaignColumns,
} from './campaign-fields.tsx';
import { PlacesDialog } from './places-dialog.tsx';

interface BoardDraft extends CampaignDraft {
  period: BoardPeriod;
  prizes: RewardDraft[];
}

function BoardFields({ row }: { row: StaffBoard | undefined }): ReactNode {
  const { t } = useTranslation();
  const { fields, append, remove } = useFieldArray<BoardDraft, 'prizes'>({ name: 'prizes' });
  return (
    <CampaignFields row={row} limits={boardLimits} periods={boardPeriods} counted={<CategoryField />}>
      {fields.map(({ id }, index) => (
        <RewardField
          key={id}
          name={`prizes.${index}`}
          label={t('staff:missions.boards.prize', { place: index + 1 })}
        />
      ))}
      <div className={actions}>
        <button
          type="button"
          className={smallButton}
          disabled={fields.length >= boardLimits.listed}
          onClick={() => append(rewardDraft(), { shouldFocus: false })}
        >
          {t('staff:missions.boards.addPrize')}
        </button>
        <button
          type="button"
          className={smallButton}
          disabled={fields.length === 0}
          onClick={() => remove(fields.length - 1)}
        >
          {t('staff:missions.boards.removePrize')}
        </button>
      </div>
    </CampaignFields>
  );
}

export function LeaderboardsPage(): ReactNode {
  const { t } = useTranslation();
  const wording = useWording();
  const rewardText = useRewardText();
  const typedReward = useTypedReward();
  const save = useStaffAction('saveLeaderboard');
  const remove = useStaffAction('deleteLeaderboard');
  const [opened, setOpened] = useState<StaffBoard>();
  const placesOf = ({ title }: StaffBoard): string =>
    t('staff:missions.boards.placesOf', { name: wording(title) });

  const columns = useCampaignColumns<StaffBoard>([
    {
      kind: 'text',
      header: t('staff:missions.category'),
      value: ({ category }) => (category ? t(`reward:category.${category}`) : t('staff:missions.allGames')),
    },
    {
      kind: 'text',
      header: t('staff:missions.boards.firstPrize'),
      value: ({ prizes: [first] }) => first && rewardText(first),
    },
    { kind: 'count', header: t('staff:missions.boards.prizes'), value: (row) => row.prizes.length },
  ]);

  return (
    <Page title={t('staff:missions.boards.title')} note={t('staff:missions.boards.note')}>
      <ListEditor<StaffBoard, BoardDraft>
        title={t('staff:missions.boards.title')}
        newLabel={t('staff:missions.boards.new')}
        emptyText={t('staff:missions.boards.empty')}
        query={useStaffQuery('leaderboardList', {})}
        columns={columns}
        rowKey={(row) => row.id}
        nameOf={(row) => wording(row.title)}
        valuesOf={(row) => ({
          ...campaignDraft(row),
          period: row?.period ?? 'week',
          prizes: row?.prizes.map((prize) => rewardDraft(prize)) ?? [rewardDraft()],
        })}
        fields={(row) => <BoardFields row={row} />}
        save={({ category, prizes, ...draft }, row) =>
          save({
            ...draft,
            replaces: replacing(row),
            category: category || undefined,
            prizes: prizes.map(typedReward),
          })
        }
        remove={({ id }) => remove({ id })}
        rowActions={(row) => (
          <OpenButton
            label={t('staff:missions.boards.places')}
            fullLabel={placesOf(row)}
            onOpen={() => setOpened(row)}
          />
        )}
      />
      {opened && (
        <PlacesDialog id={opened.id} title={placesOf(opened)} onClose={() => setOpened(undefined)} />
      )}
    </Page>
  );
}

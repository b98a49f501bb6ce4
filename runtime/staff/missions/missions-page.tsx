import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import {
  type MissionMeasure,
  type MissionPeriod,
  missionLimits,
  missionMeasures,
  missionPeriods,
} from '../../../schemas/missions.ts';
import type { StaffMission } from '../../../schemas/staff/missions.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { SelectField } from '../../ui/field.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';
import { useStaffAction, useStaffQuery } from '../lib/calls.ts';
import { type RewardDraft, rewardDraft, useTypedReward } from '../rewards/reward-draft.ts';
import { RewardField } from '../rewards/reward-field.tsx';
import { AmountField, useTypedAmount } from '../ui/amount-field.tsx';
import { Page } from '../ui/layout.tsx';
import { ListEditor } from '../ui/list-editor.tsx';
import { WholeField } from '../ui/whole-field.tsx';
import { useWording } from '../ui/wording-field.tsx';
import {
  type CampaignDraft,
  CampaignFields,
  CategoryField,
  campaignDraft,
  hasStarted,
  replacing,
  useCampaignColumns,
} from './campaign-fields.tsx';

interface MissionDraft extends CampaignDraft {
  period: MissionPeriod;
  measure: MissionMeasure;
  goal: string;
  reward: RewardDraft;
}

function MissionFields({ row }: { row: StaffMission | undefined }): ReactNode {
  const { t } = useTranslation();
  const { currency } = useReportFormat();
  const measure = useWatch<MissionDraft, 'measure'>({ name: 'measure' });
  const hint = hasStarted(row) ? t('staff:missions.keptTerms') : undefined;
  return (
    <CampaignFields
      row={row}
      limits={missionLimits}
      periods={missionPeriods}
      counted={
        <>
          <SelectField
            name="measure"
            label={t('staff:missions.measure')}
            options={missionMeasures.map((value) => ({
              value,
              label: t(`staff:missions.measures.${value}`),
            }))}
          />
          {measure !== 'deposits' && <CategoryField />}
        </>
      }
    >
      {measure === 'rounds' ? (
        <WholeField
          name="goal"
          label={t('staff:missions.goalRounds')}
          hint={hint}
          max={missionLimits.rounds}
        />
      ) : (
        <AmountField name="goal" label={t('staff:missions.goalAmount', { currency })} hint={hint} />
      )}
      <RewardField name="reward" label={t('staff:missions.reward')} />
    </CampaignFields>
  );
}

export function MissionsPage(): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const wording = useWording();
  const rewardText = useRewardText();
  const typedAmount = useTypedAmount();
  const typedReward = useTypedReward();
  const save = useStaffAction('saveMission');
  const remove = useStaffAction('deleteMission');

  function goalText({ measure, goal, category }: StaffMission): string {
    const figure =
      measure === 'rounds' ? Number(goal).toLocaleString(format.locale) : moneyText(goal, format);
    const text = `${t(`staff:missions.measures.${measure}`)}: ${figure}`;
    return category ? `${text} (${t(`reward:category.${category}`)})` : text;
  }

  const columns = useCampaignColumns<StaffMission>([
    { kind: 'text', header: t('staff:missions.goal'), value: goalText },
    { kind: 'text', header: t('staff:missions.reward'), value: (row) => rewardText(row.reward) },
    { kind: 'count', header: t('staff:missions.claims'), value: (row) => row.claims },
  ]);

  return (
    <Page title={t('staff:missions.title')} note={t('staff:missions.note')}>
      <ListEditor<StaffMission, MissionDraft>
        title={t('staff:missions.title')}
        newLabel={t('staff:missions.new')}
        emptyText={t('staff:missions.empty')}
        query={useStaffQuery('missionList', {})}
        columns={columns}
        rowKey={(row) => row.id}
        nameOf={(row) => wording(row.title)}
        valuesOf={(row) => ({
          ...campaignDraft(row),
          period: row?.period ?? 'day',
          measure: row?.measure ?? 'valid-bet',
          goal: row?.goal ?? '',
          reward: rewardDraft(row?.reward),
        })}
        fields={(row) => <MissionFields row={row} />}
        save={({ category, goal, reward, ...draft }, row) =>
          save({
            ...draft,
            replaces: replacing(row),
            category: (draft.measure !== 'deposits' && category) || undefined,
            goal: draft.measure === 'rounds' ? String(Number(goal)) : typedAmount(goal),
            reward: typedReward(reward),
          })
        }
        remove={({ id }) => remove({ id })}
      />
    </Page>
  );
}

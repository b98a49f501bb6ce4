import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { type Condition, activityLimits, conditionKinds, percentOf } from '../../../schemas/activities.ts';
import { motifNames } from '../../../schemas/brand/motif-names.ts';
import type { ActivityForm, StaffActivity } from '../../../schemas/staff/activities.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { SelectField } from '../../ui/field.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { useStaffAction } from '../lib/calls.ts';
import { asWords } from '../lib/words.ts';
import { type RewardDraft, rewardDraft, useTypedReward } from '../rewards/reward-draft.ts';
import { RewardField } from '../rewards/reward-field.tsx';
import { ActionDialog } from '../ui/action-dialog.tsx';
import { AmountField, useTypedAmount } from '../ui/amount-field.tsx';
import { note } from '../ui/console.css.ts';
import { fieldRow } from '../ui/editor.css.ts';
import { ScheduleField, always } from '../ui/schedule-field.tsx';
import { WholeField } from '../ui/whole-field.tsx';
import { WordingField } from '../ui/wording-field.tsx';

type Values = Omit<ActivityForm, 'condition' | 'reward' | 'places'> & {
  kind: Condition['kind'];
  goal: string;
  percent: string;
  places: string;
  reward: RewardDraft;
};

function valuesOf(activity: StaffActivity | undefined): Values {
  const { title = {}, summary = {}, terms = {}, motif = 'gift', schedule = always } = activity ?? {};
  const condition: Condition = activity?.condition ?? { kind: 'none' };
  return {
    title,
    summary,
    terms,
    motif,
    schedule,
    kind: condition.kind,
    goal: 'amount' in condition ? condition.amount : '',
    percent: String(percentOf(condition) ?? ''),
    places: String(activity?.places ?? ''),
    reward: rewardDraft(activity?.reward),
    reviewed: activity?.reviewed ?? false,
    published: activity?.published ?? true,
  };
}

function ConditionFields(): ReactNode {
  const { t } = useTranslation();
  const { currency } = useReportFormat();
  const kind = useWatch<Values, 'kind'>({ name: 'kind' });
  return (
    <div>
      <div className={fieldRow}>
        <SelectField
          name="kind"
          label={t('staff:activities.field.condition')}
          options={conditionKinds.map((value) => ({
            value,
            label: t(`staff:activities.condition.${value}`),
          }))}
        />
        {kind !== 'none' && kind !== 'contact' && (
          <AmountField name="goal" label={t('staff:activities.field.goal', { currency })} />
        )}
        {(kind === 'deposit' || kind === 'first-deposit') && (
          <WholeField
            name="percent"
            label={t('staff:activities.field.percent')}
            hint={t('staff:activities.field.percentHint')}
            max={activityLimits.percent}
            required={false}
          />
        )}
      </div>
      <p className={note}>{t(`staff:activities.conditionHint.${kind}`)}</p>
    </div>
  );
}

/** Writes a new activity, or changes this one. */
export function ActivityDialog({
  activity,
  onClose,
}: {
  activity?: StaffActivity;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const save = useStaffAction('saveActivity');
  const typedAmount = useTypedAmount();
  const typedReward = useTypedReward();
  const typedWhole = (typed: string): number | undefined => (typed.trim() ? Number(typed) : undefined);

  function conditionOf(kind: Condition['kind'], goal: string, percent: string): Condition {
    if (kind === 'none' || kind === 'contact') return { kind };
    const amount = typedAmount(goal);
    return kind === 'valid-bet' ? { kind, amount } : { kind, amount, percent: typedWhole(percent) };
  }

  return (
    <ActionDialog<Values>
      title={t(activity ? 'staff:activities.change' : 'staff:activities.add')}
      large
      values={valuesOf(activity)}
      submit={t('staff:activities.save')}
      done={t('staff:activities.saved')}
      run={({ kind, goal, percent, places, reward, ...rest }) =>
        save({
          ...rest,
          condition: conditionOf(kind, goal, percent),
          reward: typedReward(reward),
          places: typedWhole(places),
          replaces: activity && { id: activity.id, revision: activity.revision },
        })
      }
      onClose={onClose}
    >
      {Boolean(activity?.taken) && <p className={note}>{t('staff:activities.keptTerms')}</p>}
      <WordingField
        name="title"
        label={t('staff:activities.field.title')}
        maxLength={activityLimits.title}
        required
      />
      <WordingField
        name="summary"
        label={t('staff:activities.field.summary')}
        maxLength={activityLimits.summary}
      />
      <WordingField name="terms" label={t('staff:activities.field.terms')} kind="html" />
      <ConditionFields />
      <RewardField name="reward" label={t('staff:activities.field.reward')} />
      <ScheduleField name="schedule" />
      <div className={fieldRow}>
        <WholeField
          name="places"
          label={t('staff:activities.field.places')}
          hint={t('staff:activities.field.placesHint')}
          max={activityLimits.places}
          required={false}
        />
        <SelectField
          name="motif"
          label={t('staff:activities.field.motif')}
          options={motifNames.map((value) => ({ value, label: asWords(value) }))}
        />
      </div>
      <div>
        <Checkbox name="reviewed">{t('staff:activities.field.reviewed')}</Checkbox>
        <Checkbox name="published">{t('staff:activities.field.published')}</Checkbox>
      </div>
    </ActionDialog>
  );
}

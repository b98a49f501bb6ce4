import { type ReactNode, useState } from 'react';
import { useFieldArray, useWatch } from 'react-hook-form';
import type { PrizeOdds } from '../../../schemas/staff/tickets.ts';
import { type Prize, chanceText, prizeCount, prizeKinds, wholeChance } from '../../../schemas/tickets.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Field } from '../../ui/field.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { useStaffAction } from '../lib/calls.ts';
import { type RewardDraft, rewardDraft, useTypedReward } from '../rewards/reward-draft.ts';
import { RewardField } from '../rewards/reward-field.tsx';
import { group, legend } from '../rewards/rewards.css.ts';
import { ActionDialog } from '../ui/action-dialog.tsx';
import { actions, note, smallButton } from '../ui/console.css.ts';

interface PrizeDraft {
  chance: string;
  isBlank: boolean;
  reward: RewardDraft;
}
interface Values {
  prizes: PrizeDraft[];
}

function draftOf(prize?: Prize): PrizeDraft {
  return {
    chance: prize ? String(prize.chance / 100) : '',
    isBlank: prize?.reward === null,
    reward: rewardDraft(prize?.reward ?? undefined),
  };
}

/** 0 for anything that is not a percentage with at most two decimals. */
function chanceOf(typed: string): number {
  const chance = /^\s*\d{1,3}(\.\d{1,2})?\s*$/.test(typed) ? Math.round(Number(typed) * 100) : 0;
  return chance <= wholeChance ? chance : 0;
}

function PrizeFields(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const { fields, append, remove } = useFieldArray<Values, 'prizes'>({ name: 'prizes' });
  const prizes = useWatch<Values, 'prizes'>({ name: 'prizes' });
  const total = prizes.reduce((sum, { chance }) => sum + chanceOf(chance), 0);
  return (
    <>
      <p className={note}>{t('staff:tickets.applies')}</p>
      {fields.map(({ id }, index) => (
        <fieldset key={id} className={group}>
          <legend className={legend}>{t('staff:tickets.result', { number: index + 1 })}</legend>
          <Field
            name={`prizes.${index}.chance`}
            label={t('staff:tickets.chance')}
            inputMode="decimal"
            required
            check={(typed) => (chanceOf(typed) ? undefined : t('staff:tickets.badChance'))}
          />
          <Checkbox name={`prizes.${index}.isBlank`}>{t('staff:tickets.isBlank')}</Checkbox>
          {!prizes[index]?.isBlank && (
            <RewardField name={`prizes.${index}.reward`} label={t('reward:draw.prize')} kinds={prizeKinds} />
          )}
          {fields.length > prizeCount.min && (
            <div className={actions}>
              <button type="button" className={smallButton} onClick={() => remove(index)}>
                {t('staff:tickets.remove', { number: index + 1 })}
              </button>
            </div>
          )}
        </fieldset>
      ))}
      <div className={actions}>
        {fields.length < prizeCount.max && (
          <button type="button" className={smallButton} onClick={() => append(draftOf())}>
            {t('staff:tickets.add')}
          </button>
        )}
        <output>{t('staff:tickets.total', { total: chanceText(total, locale) })}</output>
      </div>
    </>
  );
}

export function OddsDialog({ odds, onClose }: { odds: PrizeOdds; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const save = useStaffAction('setPrizeOdds');
  const typedReward = useTypedReward();
  // As the form opened, so that a colleague's change since is noticed.
  const [{ game, prizes, revision }] = useState(odds);
  const prizeOf = ({ chance, isBlank, reward }: PrizeDraft): Prize => ({
    chance: chanceOf(chance),
    reward: isBlank ? null : typedReward(reward),
  });
  return (
    <ActionDialog<Values>
      large
      title={t('staff:tickets.editNamed', { name: t(`reward:game.${game}`) })}
      values={{ prizes: prizes.length > 0 ? prizes.map(draftOf) : [draftOf(), draftOf()] }}
      submit={t('staff:save')}
      run={(values) => save({ game, revision, prizes: values.prizes.map(prizeOf) })}
      done={t('staff:saved')}
      onClose={onClose}
    >
      <PrizeFields />
    </ActionDialog>
  );
}

import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { gameCategories } from '../../../schemas/categories.ts';
import { type RewardKind, prizeGames, rewardLimits } from '../../../schemas/rewards.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { SelectField } from '../../ui/field.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { AmountField } from '../ui/amount-field.tsx';
import { fieldRow } from '../ui/editor.css.ts';
import { WholeField } from '../ui/whole-field.tsx';
import * as styles from './rewards.css.ts';

const allKinds: readonly RewardKind[] = ['cash', 'bonus', 'points', 'ticket'];

function BonusTermsFields({ name }: { name: string }): ReactNode {
  const { t } = useTranslation();
  const { currency } = useReportFormat();
  return (
    <>
      <div className={fieldRow}>
        <WholeField
          name={`${name}.multiple`}
          label={t('staff:rewards.field.multiple')}
          max={rewardLimits.multiple}
        />
        <WholeField name={`${name}.days`} label={t('staff:rewards.field.days')} max={rewardLimits.days} />
        <AmountField
          name={`${name}.cap`}
          label={t('staff:rewards.field.cap', { currency })}
          required={false}
        />
      </div>
      <fieldset className={styles.weights}>
        <legend className={styles.legend}>{t('staff:rewards.field.weights')}</legend>
        {gameCategories.map((category) => (
          <WholeField
            key={category}
            name={`${name}.weights.${category}`}
            label={t(`reward:category.${category}`)}
            min={0}
            max={100}
          />
        ))}
      </fieldset>
    </>
  );
}

interface RewardFieldProps {
  /** The form holds a `RewardDraft` under it. */
  name: string;
  label: string;
  kinds?: readonly RewardKind[];
}

export function RewardField({ name, label, kinds = allKinds }: RewardFieldProps): ReactNode {
  const { t } = useTranslation();
  const { currency } = useReportFormat();
  const kind = useWatch<Record<string, RewardKind>, string>({ name: `${name}.kind` });
  return (
    <fieldset className={styles.group}>
      <legend className={styles.legend}>{label}</legend>
      <div className={fieldRow}>
        <SelectField
          name={`${name}.kind`}
          label={t('staff:rewards.field.kind')}
          options={kinds.map((value) => ({ value, label: t(`staff:rewards.kind.${value}`) }))}
        />
        {(kind === 'cash' || kind === 'bonus') && (
          <AmountField name={`${name}.amount`} label={t('staff:rewards.field.amount', { currency })} />
        )}
        {kind === 'points' && (
          <WholeField
            name={`${name}.points`}
            label={t('staff:rewards.kind.points')}
            max={rewardLimits.points}
          />
        )}
        {kind === 'ticket' && (
          <>
            <SelectField
              name={`${name}.game`}
              label={t('staff:rewards.field.game')}
              options={prizeGames.map((value) => ({ value, label: t(`reward:game.${value}`) }))}
            />
            <WholeField
              name={`${name}.count`}
              label={t('staff:rewards.field.count')}
              max={rewardLimits.tickets}
            />
          </>
        )}
      </div>
      {kind === 'bonus' && <BonusTermsFields name={name} />}
    </fieldset>
  );
}

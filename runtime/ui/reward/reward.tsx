import { Banknote, Coins, Gift, type LucideIcon, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { gameCategories } from '../../../schemas/categories.ts';
import type { BonusTerms, Reward, RewardKind } from '../../../schemas/rewards.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { moneyText, useReportFormat } from '../report/format.ts';
import * as styles from './reward.css.ts';
import { useRewardText } from './use-reward-text.ts';

export const rewardIcons: Record<RewardKind, LucideIcon> = {
  cash: Banknote,
  bonus: Gift,
  points: Coins,
  ticket: Ticket,
};

export function BonusTermsList({ terms }: { terms: BonusTerms }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const percent = new Intl.NumberFormat(format.locale, { style: 'percent' });
  const counted = gameCategories.flatMap((category) => {
    const weight = terms.weights[category];
    return weight ? `${t(`reward:category.${category}`)} ${percent.format(weight / 100)}` : [];
  });
  return (
    <ul className={styles.terms}>
      <li>{t('reward:terms.wager', { count: terms.multiple })}</li>
      <li>{t('reward:terms.days', { count: terms.days })}</li>
      <li>{t('reward:terms.weights', { list: new Intl.ListFormat(format.locale).format(counted) })}</li>
      <li>
        {terms.cap
          ? t('reward:terms.cap', { amount: moneyText(terms.cap, format) })
          : t('reward:terms.noCap')}
      </li>
      <li>{t('reward:terms.cashFirst')}</li>
    </ul>
  );
}

/** A reward with its icon. A bonus brings its terms, so that they show before it is taken. */
export function RewardLine({ reward, text }: { reward: Reward; text?: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const rewardText = useRewardText();
  const Icon = rewardIcons[reward.kind];
  return (
    <div data-part="reward">
      <p className={styles.line}>
        <Icon className={styles.icon} />
        {text ?? rewardText(reward)}
      </p>
      {reward.kind === 'bonus' && (
        <details>
          <summary className={styles.summary}>
            {t('reward:terms.short', { count: reward.terms.days, multiple: reward.terms.multiple })}
          </summary>
          <BonusTermsList terms={reward.terms} />
        </details>
      )}
    </div>
  );
}

/** How far `done` is towards `goal`. Say the figures beside it. */
export function ProgressBar({ label, done, goal }: { label: string; done: number; goal: number }): ReactNode {
  return <progress className={styles.progress} aria-label={label} value={Math.min(done, goal)} max={goal} />;
}

import { type Condition, percentOf } from '../../../schemas/activities.ts';
import type { Reward } from '../../../schemas/rewards.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';

interface Terms {
  condition: Condition;
  reward: Reward;
  status?: string;
}

/** Words an activity's or an entry's terms, in the currency of the brand that it stands in. */
export function useTermsText(): Record<'condition' | 'reward', (terms: Terms) => string> {
  const { t } = useTranslation();
  const format = useReportFormat();
  const rewardText = useRewardText();
  return {
    condition({ condition }) {
      const kind = t(`staff:activities.condition.${condition.kind}`);
      return 'amount' in condition ? `${kind}: ${moneyText(condition.amount, format)}` : kind;
    },
    reward({ condition, reward, status }) {
      const percent = status === 'claimed' || status === 'issued' ? undefined : percentOf(condition);
      return percent
        ? t('staff:activities.share', { percent, most: rewardText(reward) })
        : rewardText(reward);
    },
  };
}

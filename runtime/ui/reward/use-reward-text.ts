import type { Reward } from '../../../schemas/rewards.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { moneyText, useReportFormat } from '../report/format.ts';

/** Names a reward in a few words, on a site or in the console. It needs the `reward` namespace. */
export function useRewardText(): (reward: Reward) => string {
  const { t } = useTranslation();
  const format = useReportFormat();
  return (reward) => {
    if (reward.kind === 'points') return t('reward:points', { count: reward.points });
    if (reward.kind === 'ticket') return t(`reward:ticket.${reward.game}`, { count: reward.count });
    return t(`reward:${reward.kind}`, { amount: moneyText(reward.amount, format) });
  };
}

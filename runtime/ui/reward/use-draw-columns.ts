import type { DrawnTicket } from '../../../schemas/api/tickets.ts';
import { chanceText } from '../../../schemas/tickets.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../report/columns.ts';
import { useReportFormat } from '../report/format.ts';
import { useRewardText } from './use-reward-text.ts';

/** A list of draws, for the player and for staff. */
export function useDrawColumns(): Column<DrawnTicket>[] {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const rewardText = useRewardText();
  return [
    { kind: 'text', header: t('reward:draw.game'), value: ({ game }) => t(`reward:game.${game}`) },
    {
      kind: 'text',
      header: t('reward:draw.prize'),
      value: ({ prize }) => (prize.reward ? rewardText(prize.reward) : t('reward:nothing')),
    },
    { kind: 'text', header: t('reward:draw.chance'), value: ({ prize }) => chanceText(prize.chance, locale) },
    { kind: 'time', header: t('reward:draw.time'), value: ({ drawnAt }) => drawnAt },
    { kind: 'id', header: t('reward:draw.ticket'), value: ({ ticketId }) => String(ticketId) },
  ];
}

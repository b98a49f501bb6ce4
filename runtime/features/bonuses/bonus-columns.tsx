import type { Bonus } from '../../../schemas/api/bonuses.ts';
import type { BonusStatus } from '../../../schemas/rewards.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Money, Time, TwoLines } from '../../ui/report/cells.tsx';
import type { Column, Tone } from '../../ui/report/columns.ts';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { RewardLine } from '../../ui/reward/reward.tsx';

const tones: Partial<Record<BonusStatus, Tone>> = {
  waiting: 'warning',
  active: 'success',
  converted: 'success',
  cancelled: 'danger',
};

/** A table of bonuses, for the player or for staff. */
export function useBonusColumns(): Column<Bonus>[] {
  const { t } = useTranslation();
  const format = useReportFormat();
  const sourceOf = (bonus: Bonus): string => t(`reward:source.${bonus.source}`);
  return [
    {
      kind: 'money',
      header: t('bonuses:column.bonus'),
      value: (bonus) => bonus.amount,
      only: 'export',
    },
    {
      kind: 'text',
      header: t('bonuses:column.terms'),
      value: ({ terms }) => t('reward:terms.short', { count: terms.days, multiple: terms.multiple }),
      cell: ({ amount, terms }) => <RewardLine reward={{ kind: 'bonus', amount, terms }} />,
    },
    { kind: 'id', header: t('bonuses:column.reference'), value: (bonus) => bonus.reference, only: 'export' },
    { kind: 'text', header: t('bonuses:column.source'), value: sourceOf, only: 'export' },
    {
      kind: 'time',
      header: t('bonuses:column.granted'),
      value: (bonus) => bonus.grantedAt,
      cell: (bonus) => (
        <TwoLines
          first={<Time instant={bonus.grantedAt} />}
          second={`${sourceOf(bonus)} · ${bonus.reference}`}
        />
      ),
    },
    { kind: 'time', header: t('bonuses:column.ended'), value: (bonus) => bonus.endedAt, only: 'export' },
    {
      kind: 'status',
      header: t('bonuses:column.status'),
      value: (bonus) => t(`bonuses:status.${bonus.status}`),
      tone: (bonus) => tones[bonus.status] ?? 'neutral',
    },
    {
      kind: 'money',
      header: t('bonuses:column.wagered'),
      value: (bonus) => bonus.wagered,
      cell: ({ wagered, goal }) => (
        <TwoLines
          first={<Money amount={wagered} />}
          second={t('bonuses:ofGoal', { goal: moneyText(goal, format) })}
        />
      ),
    },
    { kind: 'money', header: t('bonuses:column.goal'), value: (bonus) => bonus.goal, only: 'export' },
    {
      kind: 'money',
      header: t('bonuses:column.converted'),
      value: (bonus) => (bonus.status === 'converted' ? bonus.converted : undefined),
    },
  ];
}

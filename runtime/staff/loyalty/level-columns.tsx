import type { ReactNode } from 'react';
import type { VipLevel } from '../../../schemas/loyalty.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';
import { VipBadge } from '../../ui/reward/vip-badge.tsx';
import * as styles from './loyalty.css.ts';

export function LevelName({ name, badge }: Pick<VipLevel, 'badge'> & { name: string }): ReactNode {
  return (
    <span className={styles.level}>
      <VipBadge badge={badge} className={styles.badge} />
      <bdi>{name}</bdi>
    </span>
  );
}

export function useLevelColumns<Row extends VipLevel & { rank: number }>(
  nameOf: (row: Row) => string,
): Column<Row>[] {
  const { t } = useTranslation();
  const rewardText = useRewardText();
  return [
    {
      kind: 'text',
      header: t('staff:loyalty.level'),
      value: nameOf,
      cell: (row) => <LevelName name={nameOf(row)} badge={row.badge} />,
    },
    { kind: 'count', header: t('staff:loyalty.rank'), value: (row) => row.rank },
    { kind: 'money', header: t('staff:loyalty.validBet'), value: (row) => row.validBet },
    { kind: 'money', header: t('staff:loyalty.deposits'), value: (row) => row.deposits },
    { kind: 'text', header: t('staff:loyalty.gift'), value: ({ gift }) => gift && rewardText(gift) },
  ];
}

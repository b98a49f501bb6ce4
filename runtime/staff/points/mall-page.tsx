import type { ReactNode } from 'react';
import type { StockedItem } from '../../../schemas/staff/points.ts';
import { ItemArt } from '../../features/points/item-art.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column, Tone } from '../../ui/report/columns.ts';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';
import { useStaffAction, useStaffQuery } from '../lib/calls.ts';
import { Page } from '../ui/layout.tsx';
import { ListEditor } from '../ui/list-editor.tsx';
import { useWording } from '../ui/wording-field.tsx';
import { ItemFields, itemValues, previewColors, useTypedItem } from './item-fields.tsx';
import * as styles from './points.css.ts';
import { RulesCard } from './rules-card.tsx';

const tones = { hidden: 'neutral', soldOut: 'warning', listed: 'success' } as const satisfies Record<
  string,
  Tone
>;

function stateOf({ isListed, stock }: StockedItem): keyof typeof tones {
  if (!isListed) return 'hidden';
  return stock === 0 ? 'soldOut' : 'listed';
}

export function MallPage(): ReactNode {
  const { t } = useTranslation();
  const say = useWording();
  const rewardText = useRewardText();
  const typedItem = useTypedItem();
  const query = useStaffQuery('mallStock', {});
  const save = useStaffAction('saveMallItem');
  const remove = useStaffAction('deleteMallItem');
  const columns: Column<StockedItem>[] = [
    {
      kind: 'text',
      header: t('points:field.name'),
      value: (item) => say(item.name),
      cell: (item) => (
        <div className={styles.named}>
          <div className={styles.thumbnail}>
            <ItemArt picture={item.picture} colors={previewColors} />
          </div>
          <bdi>{say(item.name)}</bdi>
        </div>
      ),
    },
    { kind: 'text', header: t('points:field.type'), value: (item) => t(`points:type.${item.type}`) },
    { kind: 'text', header: t('staff:points.pays'), value: ({ reward }) => reward && rewardText(reward) },
    { kind: 'count', header: t('staff:points.points'), value: (item) => item.points },
    {
      kind: 'money',
      header: t('staff:points.cash'),
      value: ({ amount }) => (Number(amount) > 0 ? amount : undefined),
    },
    { kind: 'count', header: t('staff:points.stock'), value: (item) => item.stock },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (item) => t(`staff:points.state.${stateOf(item)}`),
      tone: (item) => tones[stateOf(item)],
    },
  ];

  return (
    <Page title={t('staff:points.title')} note={t('staff:points.note')}>
      <RulesCard />
      <ListEditor
        title={t('staff:points.items')}
        newLabel={t('staff:points.newItem')}
        emptyText={t('staff:points.noItems')}
        query={query}
        columns={columns}
        rowKey={(item) => item.id}
        nameOf={(item) => say(item.name)}
        valuesOf={itemValues}
        fields={() => <ItemFields />}
        save={(values, item) =>
          save({
            ...typedItem(values),
            seen: item && { id: item.id, revision: item.revision, stock: item.stock },
          })
        }
        remove={({ id }) => remove({ id })}
      />
    </Page>
  );
}

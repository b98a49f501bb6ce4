import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { ArtColors } from '../../../schemas/brand/tokens.ts';
import { itemPictures, itemTypes, pointLimits } from '../../../schemas/points.ts';
import type { ItemDraft, StockedItem } from '../../../schemas/staff/points.ts';
import { ItemArt } from '../../features/points/item-art.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Field, SelectField } from '../../ui/field.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { asWords } from '../lib/words.ts';
import { type RewardDraft, rewardDraft, useTypedReward } from '../rewards/reward-draft.ts';
import { RewardField } from '../rewards/reward-field.tsx';
import { AmountField, useTypedAmount } from '../ui/amount-field.tsx';
import { fieldRow } from '../ui/editor.css.ts';
import { WholeField } from '../ui/whole-field.tsx';
import { WordingField } from '../ui/wording-field.tsx';
import * as styles from './points.css.ts';

/** The console has no brand's palette. */
export const previewColors: ArtColors = {
  deep: '#0d1226',
  mid: '#3350b8',
  glow: '#7fa6ff',
  accent: '#ffb43c',
};

type Typed = 'image' | 'points' | 'amount' | 'stock';
type ItemValues = Omit<ItemDraft, Typed | 'reward'> & Record<Typed, string> & { reward: RewardDraft };

export function itemValues(item: StockedItem | undefined): ItemValues {
  return {
    type: item?.type ?? 'goods',
    name: item?.name ?? {},
    description: item?.description ?? {},
    picture: item?.picture ?? 'gift',
    image: item?.image ?? '',
    points: String(item?.points ?? ''),
    amount: Number(item?.amount) > 0 ? (item?.amount ?? '') : '',
    stock: String(item?.stock ?? ''),
    needsAddress: item?.needsAddress ?? true,
    isListed: item?.isListed ?? true,
    reward: rewardDraft(item?.reward),
  };
}

/** Gives what `ItemFields` hold as a request's item. */
export function useTypedItem(): (values: ItemValues) => ItemDraft {
  const typedAmount = useTypedAmount();
  const typedReward = useTypedReward();
  return ({ points, amount, stock, reward, ...rest }) => ({
    ...rest,
    points: Number(points),
    stock: stock.trim() ? Number(stock) : undefined,
    ...(rest.type === 'chips'
      ? { amount: '0', reward: typedReward(reward) }
      : { amount: typedAmount(amount) || '0' }),
  });
}

export function ItemFields(): ReactNode {
  const { t } = useTranslation();
  const { currency } = useReportFormat();
  const [type, picture] = useWatch<ItemValues, ['type', 'picture']>({ name: ['type', 'picture'] });
  return (
    <>
      <SelectField
        name="type"
        label={t('points:field.type')}
        hint={t(`staff:points.typeHint.${type}`)}
        options={itemTypes.map((value) => ({ value, label: t(`points:type.${value}`) }))}
      />
      <WordingField name="name" label={t('points:field.name')} required maxLength={pointLimits.name} />
      <WordingField
        name="description"
        label={t('staff:points.description')}
        kind="lines"
        maxLength={pointLimits.description}
      />
      <div className={fieldRow}>
        <WholeField name="points" label={t('staff:points.points')} max={pointLimits.points} />
        {type !== 'chips' && (
          <AmountField label={t('staff:points.onTop', { currency })} required={false} allowsZero />
        )}
        <WholeField
          name="stock"
          label={t('staff:points.stock')}
          hint={t('staff:points.stockHint')}
          required={false}
          min={0}
          max={pointLimits.stock}
        />
      </div>
      {type === 'chips' && (
        <RewardField name="reward" label={t('staff:points.pays')} kinds={['cash', 'bonus']} />
      )}
      <div className={styles.pictureRow}>
        <div className={styles.preview}>
          <ItemArt picture={picture} colors={previewColors} />
        </div>
        <SelectField
          name="picture"
          label={t('staff:points.picture')}
          hint={t('staff:points.pictureHint')}
          options={itemPictures.map((value) => ({ value, label: asWords(value) }))}
        />
      </div>
      <Field
        name="image"
        label={t('staff:points.image')}
        hint={t('staff:points.imageHint')}
        check={() => undefined}
      />
      {type !== 'chips' && <Checkbox name="needsAddress">{t('staff:points.needsAddress')}</Checkbox>}
      <Checkbox name="isListed">{t('staff:points.isListed')}</Checkbox>
    </>
  );
}

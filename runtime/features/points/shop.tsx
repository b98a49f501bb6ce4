import { ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { MallItem } from '../../../schemas/api/points.ts';
import { itemTypes } from '../../../schemas/points.ts';
import { openedOverPage, useAddressWith, useParamDialog } from '../../lib/params.ts';
import { useSite } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Chips } from '../../ui/chips.tsx';
import { placeholder, stack } from '../../ui/common.css.ts';
import { useChoice } from '../../ui/report/address.ts';
import { ProgressBar } from '../../ui/reward/reward.tsx';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';
import { EmptyState, ErrorState } from '../../ui/states.tsx';
import { ItemArt } from './item-art.tsx';
import * as styles from './points.css.ts';
import { Price } from './price.tsx';
import { useMallItems, usePoints } from './queries.ts';
import { RedeemDialog } from './redeem-dialog.tsx';

const placeholders = 8;

function ItemCard({ item, held }: { item: MallItem; held: number | undefined }): ReactNode {
  const { t } = useTranslation();
  const rewardText = useRewardText();
  const addressWith = useAddressWith();
  const { art } = useSite();
  const { id, name, type, points, amount, stock, reward } = item;
  const isSoldOut = stock === 0;
  const inStock = stock === undefined ? undefined : t('points:inStock', { count: stock });

  return (
    <li data-part="mall-item">
      <Link to={addressWith({ item: String(id) })} state={openedOverPage} className={styles.card}>
        <div className={isSoldOut ? styles.faded : undefined}>
          <ItemArt picture={item.picture} image={item.image} colors={art} />
        </div>
        <div className={styles.words}>
          <h2 className={styles.name}>
            <bdi>{name}</bdi>
          </h2>
          <p className={styles.detail}>{reward ? rewardText(reward) : inStock}</p>
          <Price points={points} amount={amount} />
          {held !== undefined && !isSoldOut && (
            <div className={styles.foot}>
              {held < points ? (
                <ProgressBar label={t('points:yours')} done={Math.max(held, 0)} goal={points} />
              ) : (
                <span className={styles.action}>{t('points:redeem')}</span>
              )}
            </div>
          )}
        </div>
        <span className={styles.badge}>{isSoldOut ? t('points:soldOut') : t(`points:type.${type}`)}</span>
      </Link>
    </li>
  );
}

export function Shop(): ReactNode {
  const { t } = useTranslation();
  const { data: items, error, refetch } = useMallItems();
  const held = usePoints().data?.points;
  const opened = useParamDialog('item');
  const types = itemTypes.filter((type) => items?.some((item) => item.type === type));
  const current = useChoice('type', types);
  if (error && !items) return <ErrorState error={error} onRetry={refetch} />;

  const options = types.map((type) => ({ value: type, label: t(`points:types.${type}`) }));
  return (
    <div className={stack}>
      {items?.length === 0 ? (
        <EmptyState icon={ShoppingBag} title={t('points:empty.shop')} text={t('points:empty.text')} />
      ) : (
        <>
          <Chips
            label={t('points:field.type')}
            param="type"
            current={current}
            options={[{ value: undefined, label: t('table:all') }, ...options]}
          />
          <ul className={styles.grid}>
            {items
              ?.filter((item) => !current || item.type === current)
              .map((item) => <ItemCard key={item.id} item={item} held={held} />) ??
              Array.from({ length: placeholders }, (_, index) => (
                <li key={index} aria-hidden className={`${styles.waiting} ${placeholder}`} />
              ))}
          </ul>
        </>
      )}
      {items && opened.value && (
        <RedeemDialog
          key={opened.value}
          item={items.find(({ id }) => String(id) === opened.value)}
          onClose={opened.close}
        />
      )}
    </div>
  );
}

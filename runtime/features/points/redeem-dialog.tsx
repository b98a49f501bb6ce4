import { ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { redeemPointsCall } from '../../../schemas/api/endpoints.generated.ts';
import type { MallItem } from '../../../schemas/api/points.ts';
import { pointLimits } from '../../../schemas/points.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { stack } from '../../ui/common.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { RewardLine } from '../../ui/reward/reward.tsx';
import { ItemArt } from './item-art.tsx';
import * as styles from './points.css.ts';
import { Price } from './price.tsx';
import { SpendForm } from './spend-form.tsx';

/** Without an item, the address names one that has left the mall. */
export function RedeemDialog({
  item,
  onClose,
}: {
  item: MallItem | undefined;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  if (!item) {
    return (
      <Dialog title={t('points:gone')} icon={ShoppingBag} variant="card" closeOnCover onClose={onClose}>
        <p>{t('points:goneText')}</p>
      </Dialog>
    );
  }

  const { id: itemId, revision, points, amount, stock, reward, description } = item;
  const most = Math.min(stock ?? Infinity, reward?.kind === 'bonus' ? 1 : pointLimits.quantity);
  return (
    <Dialog title={item.name} icon={ShoppingBag} onClose={onClose}>
      <div className={stack}>
        <div className={styles.lead}>
          <div className={styles.leadArt}>
            <ItemArt picture={item.picture} image={item.image} colors={api.site.art} />
          </div>
          <div className={styles.leadText}>
            <Price points={points} amount={amount} />
            {description && (
              <p className={styles.typed} dir="auto">
                {description}
              </p>
            )}
            {stock !== undefined && <p className={styles.note}>{t('points:inStock', { count: stock })}</p>}
          </div>
        </div>
        {reward && <RewardLine reward={reward} />}
        <SpendForm
          each={{
            points,
            takes: Number(amount) > 0 ? amount : undefined,
            pays: reward?.kind === 'cash' ? reward.amount : undefined,
          }}
          most={most}
          countLabel={t('points:field.quantity')}
          needsAddress={item.needsAddress}
          submit={t('points:redeem')}
          post={({ count, ...order }, options) =>
            send(api, redeemPointsCall, { ...order, itemId, revision, quantity: count }, options)
          }
        />
      </div>
    </Dialog>
  );
}

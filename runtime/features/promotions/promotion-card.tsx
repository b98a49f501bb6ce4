import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import type { Promotion } from '../../../schemas/api/content.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { BannerArt } from '../../ui/banner-art.tsx';
import { Written } from '../../ui/written.tsx';
import { typeOf } from './promotions-query.ts';
import * as styles from './promotions.css.ts';

export function PromotionPicture({ promotion }: { promotion: Promotion }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.picture}>
      <BannerArt seed={String(promotion.id)} image={promotion.url} motif={promotion.motif} />
      <span className={styles.badge}>{t(`promotions:type.${typeOf(promotion)}`)}</span>
    </div>
  );
}

export function PromotionCard({
  promotion,
  ...link
}: { promotion: Promotion } & Pick<LinkProps, 'to' | 'state'>): ReactNode {
  return (
    <li data-part="promotion">
      <Link {...link} className={styles.card}>
        <PromotionPicture promotion={promotion} />
        <div className={styles.words}>
          <p className={styles.title}>
            <Written text={promotion.title} />
          </p>
          <p className={styles.summary}>
            <Written text={promotion.summary} />
          </p>
        </div>
      </Link>
    </li>
  );
}

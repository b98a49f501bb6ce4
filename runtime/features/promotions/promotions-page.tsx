import { useQuery } from '@tanstack/react-query';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Promotion } from '../../../schemas/api/content.ts';
import { promotionTypes } from '../../../schemas/categories.ts';
import { useApi } from '../../lib/api.ts';
import { openedOverPage, useAddressWith, useParam, useParamDialog } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Chips } from '../../ui/chips.tsx';
import { placeholder, stack } from '../../ui/common.css.ts';
import { Modal } from '../../ui/modal.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { EmptyState, ErrorState } from '../../ui/states.tsx';
import { PromotionCard, PromotionPicture } from './promotion-card.tsx';
import { promotionsQuery, typeOf } from './promotions-query.ts';
import * as styles from './promotions.css.ts';

const placeholders = 6;

function PromotionDialog({ promotions }: { promotions: readonly Promotion[] }): ReactNode {
  const { t } = useTranslation();
  const { value: id, close } = useParamDialog('promotion');
  if (!id) return null;
  const promotion = promotions.find((candidate) => String(candidate.id) === id);

  return promotion ? (
    <Modal
      variant="sheet"
      icon={Gift}
      title={promotion.title}
      html={promotion.content}
      closeOnCover
      onClose={close}
    >
      <div className={styles.lead}>
        <PromotionPicture promotion={promotion} />
      </div>
    </Modal>
  ) : (
    <Modal
      icon={Gift}
      title={t('promotions:ended')}
      buttons={[{ label: t('promotions:seeCurrent'), onPress: close }]}
      onClose={close}
    >
      <p>{t('promotions:endedText')}</p>
    </Modal>
  );
}

export function PromotionsPage(): ReactNode {
  const { t } = useTranslation();
  const addressWith = useAddressWith();
  const { data, error, refetch } = useQuery(promotionsQuery(useApi()));
  const wanted = useParam('type');

  // A type without promotions has a tab only while the address names it.
  const types = promotionTypes.filter(
    (type) => type === wanted || data?.some((promotion) => typeOf(promotion) === type),
  );
  const current = types.find((type) => type === wanted);
  const shown = data?.filter((promotion) => !current || typeOf(promotion) === current);
  const options = types.map((type) => ({ value: type, label: t(`promotions:type.${type}`) }));

  let content = (
    <>
      <Chips
        label={t('promotions:filter')}
        param="type"
        current={current}
        options={[{ value: undefined, label: t('promotions:all') }, ...options]}
      />
      <ul className={styles.grid}>
        {shown?.map((promotion) => (
          <PromotionCard
            key={promotion.id}
            promotion={promotion}
            to={addressWith({ promotion: String(promotion.id) })}
            state={openedOverPage}
          />
        )) ??
          Array.from({ length: placeholders }, (_, index) => (
            <li key={index} aria-hidden className={`${styles.waiting} ${placeholder}`} />
          ))}
      </ul>
      {shown?.length === 0 && (
        <EmptyState icon={Gift} title={t('promotions:noneOfType')} text={t('promotions:noneText')} />
      )}
    </>
  );
  if (error && !data) content = <ErrorState error={error} onRetry={refetch} />;
  else if (data?.length === 0) {
    content = (
      <EmptyState icon={Gift} title={t('promotions:none')} text={t('promotions:noneText')}>
        <Link to="/" className={button.secondary}>
          {t('action.backToLobby')}
        </Link>
      </EmptyState>
    );
  }

  return (
    <div className={stack}>
      <PageHeading
        icon={Gift}
        title={t('menu.promotions')}
        note={shown && t('promotions:count', { count: shown.length })}
      />
      {content}
      {data && <PromotionDialog promotions={data} />}
    </div>
  );
}

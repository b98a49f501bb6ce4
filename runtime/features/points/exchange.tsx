import { ArrowRightLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { convertPointsCall } from '../../../schemas/api/endpoints.generated.ts';
import { type ExchangeRow, pointLimits } from '../../../schemas/points.ts';
import { useApi } from '../../lib/api.ts';
import { openedOverPage, useAddressWith, useParamDialog } from '../../lib/params.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { muted, stack } from '../../ui/common.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import { ItemArt } from './item-art.tsx';
import * as styles from './points.css.ts';
import { Price } from './price.tsx';
import { usePointRules } from './queries.ts';
import { SpendForm } from './spend-form.tsx';

const pictures = ['chips', 'coins', 'chest'] as const;

function ConvertDialog({ row, onClose }: { row: ExchangeRow; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const amount = moneyText(row.amount, useReportFormat());
  return (
    <Dialog title={t('points:convertTitle')} icon={ArrowRightLeft} onClose={onClose}>
      <div className={stack}>
        <p>{t('points:oneUnit', { count: row.points, amount })}</p>
        <SpendForm
          each={{ points: row.points, pays: row.amount }}
          most={pointLimits.units}
          countLabel={t('points:field.units')}
          submit={t('points:convert')}
          post={({ count, paymentPassword }, options) =>
            send(api, convertPointsCall, { ...row, units: count, paymentPassword }, options)
          }
        />
      </div>
    </Dialog>
  );
}

export function Exchange(): ReactNode {
  const { t } = useTranslation();
  const { site } = useApi();
  const format = useReportFormat();
  const addressWith = useAddressWith();
  const opened = useParamDialog('convert');
  const { data, error, refetch } = usePointRules();
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  const rows = data.exchange;
  if (rows.length === 0)
    return (
      <EmptyState icon={ArrowRightLeft} title={t('points:empty.exchange')} text={t('points:empty.text')} />
    );

  const chosen = rows.find(({ points }) => String(points) === opened.value);
  return (
    <div className={stack}>
      <p className={muted}>{t('points:exchangeText')}</p>
      <ul className={styles.grid}>
        {rows.map(({ points, amount }, index) => (
          <li key={points} data-part="exchange-row">
            <Link
              to={addressWith({ convert: String(points) })}
              state={openedOverPage}
              className={styles.card}
            >
              <ItemArt
                picture={pictures[Math.floor((index * pictures.length) / rows.length)] ?? 'coins'}
                colors={site.art}
              />
              <div className={styles.words}>
                <h2 className={styles.name}>{t('reward:cash', { amount: moneyText(amount, format) })}</h2>
                <Price points={points} />
                <div className={styles.foot}>
                  <span className={styles.action}>{t('points:convert')}</span>
                </div>
              </div>
            </Link>
          </li>
        ))}
      </ul>
      {chosen && <ConvertDialog row={chosen} onClose={opened.close} />}
    </div>
  );
}

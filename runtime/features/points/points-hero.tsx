import { CirclePlus, Dices, Infinity as Forever } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOpenDialog } from '../../lib/dialogs.ts';
import { useApi } from '../../lib/api.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { BannerArt } from '../../ui/banner-art.tsx';
import { button } from '../../ui/button.css.ts';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import * as styles from './points.css.ts';
import { usePointRules, usePoints } from './queries.ts';
import { inWholePoints } from './ratio.ts';

/** What a visitor or a trial player must do before they have points. */
export function JoinButton(): ReactNode {
  const { t } = useTranslation();
  const isTrial = useSession().role === 'trial';
  const openDialog = useOpenDialog();
  return (
    <button
      type="button"
      className={button.primary}
      aria-haspopup="dialog"
      onClick={() => openDialog(isTrial ? 'realAccount' : 'login')}
    >
      {t(isTrial ? 'points:register' : 'points:logIn')}
    </button>
  );
}

function Balance(): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const { role, phase } = useSession();
  const { data, error, refetch } = usePoints();
  if (role === 'trial' || (!role && phase !== 'unconfirmed')) return <JoinButton />;
  return (
    <div data-part="points-balance">
      <p>{t('points:yours')}</p>
      <output className={styles.balance}>
        <bdi>{data?.points.toLocaleString(locale) ?? '–'}</bdi>
      </output>
      {data && data.points < 0 && <p>{t('points:belowZero')}</p>}
      {error && !data && (
        <button type="button" className={button.primary} onClick={() => void refetch()}>
          {t('action.retry')}
        </button>
      )}
    </div>
  );
}

/** The balance, and how it grows. A player on a break is not told how to earn more. */
export function PointsHero({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { hidesMarketing } = useApi();
  const format = useReportFormat();
  const rules = usePointRules().data;
  const ways = [
    { way: 'deposit', Icon: CirclePlus, ratio: rules?.depositRatio },
    { way: 'play', Icon: Dices, ratio: rules?.playRatio },
  ] as const;

  return (
    <div className={styles.hero} data-part="points-hero">
      <BannerArt seed="points" motif="gift" />
      <div className={styles.heroText}>
        <Balance />
        <ul className={styles.ways}>
          {ways.map(({ way, Icon, ratio = '0' }) => {
            if (ratio === '0' || hidesMarketing) return null;
            const { points, per } = inWholePoints(ratio);
            return (
              <li key={way} className={styles.way}>
                <Icon className={styles.smallIcon} />
                {t(`points:earn.${way}`, { count: points, amount: moneyText(String(per), format) })}
              </li>
            );
          })}
          <li className={styles.way}>
            <Forever className={styles.smallIcon} />
            {t('points:earn.forever')}
          </li>
        </ul>
        {children}
      </div>
    </div>
  );
}

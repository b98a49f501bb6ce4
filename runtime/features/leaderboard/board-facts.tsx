import type { ReactNode } from 'react';
import type { Standings } from '../../../schemas/api/leaderboards.ts';
import { boardLimits } from '../../../schemas/leaderboards.ts';
import type { Reward } from '../../../schemas/rewards.ts';
import { mayAccess } from '../../../schemas/rules/access.ts';
import { formatDigits } from '../../lib/format.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { RewardLine } from '../../ui/reward/reward.tsx';
import { SmartLink } from '../../ui/smart-link.tsx';
import * as styles from './leaderboard.css.ts';

/** It gives the player's figures, and never the gap to the next place, which would be a reason to chase it. */
export function OwnPlace({
  standings: { own },
  isLast,
}: {
  standings: Standings;
  isLast: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const { role } = useSession();
  if (!mayAccess('member', role))
    return (
      <div className={styles.own} data-part="own-place">
        <p>{t(role ? 'leaderboard:trial' : 'leaderboard:guest')}</p>
        {!role && (
          <SmartLink href="/login" className={button.secondary}>
            {t('leaderboard:logIn')}
          </SmartLink>
        )}
      </div>
    );
  if (!own)
    return (
      <p className={styles.own} data-part="own-place">
        {t(isLast ? 'leaderboard:wasUnplaced' : 'leaderboard:unplaced', { number: boardLimits.counted })}
      </p>
    );
  return (
    <dl className={styles.own} data-part="own-place">
      <div>
        <dt className={styles.note}>{t('leaderboard:ownPlace')}</dt>
        <dd className={styles.figure}>
          {own.place
            ? formatDigits(own.place, format.locale)
            : t('leaderboard:beyond', { number: boardLimits.counted })}
        </dd>
      </div>
      <div className={styles.atEnd}>
        <dt className={styles.note}>{t('leaderboard:ownScore')}</dt>
        <dd className={styles.figure}>
          <bdi>{moneyText(own.score, format)}</bdi>
        </dd>
      </div>
    </dl>
  );
}

export function Prizes({ prizes }: { prizes: Reward[] }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const places = prizes.map((prize, index) => ({ prize, place: index + 1 }));
  return (
    <section className={styles.box}>
      <h3 className={styles.boxTitle}>{t('leaderboard:prizes')}</h3>
      <ol className={styles.prizes}>
        {places.map(({ prize, place }) => (
          <li key={place} className={styles.prize}>
            <span className={styles.rank}>{formatDigits(place, locale)}</span>
            <RewardLine reward={prize} />
          </li>
        ))}
      </ol>
    </section>
  );
}

const rules = ['score', 'ties', 'players', 'periods'] as const;

export function BoardRules(): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useReportFormat();
  return (
    <section className={styles.box}>
      <h3 className={styles.boxTitle}>{t('leaderboard:rules')}</h3>
      <ul className={styles.rules}>
        {rules.map((rule) => (
          <li key={rule}>{t(`leaderboard:rule.${rule}`, { timeZone })}</li>
        ))}
      </ul>
    </section>
  );
}

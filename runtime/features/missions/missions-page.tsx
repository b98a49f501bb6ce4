import { CirclePause, Medal, Target } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { missionsCall } from '../../../schemas/api/endpoints.generated.ts';
import type { Mission } from '../../../schemas/api/missions.ts';
import { missionPeriods } from '../../../schemas/missions.ts';
import { useApi } from '../../lib/api.ts';
import { languageCode } from '../../lib/language-choice.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { BannerArt } from '../../ui/banner-art.tsx';
import { button } from '../../ui/button.css.ts';
import { stack } from '../../ui/common.css.ts';
import { SmartLink } from '../../ui/smart-link.tsx';
import { EmptyState, ErrorState } from '../../ui/states.tsx';
import { MissionCard } from './mission-card.tsx';
import * as styles from './missions.css.ts';

const groups = ['past', ...missionPeriods] as const;

function Group({ name, missions }: { name: (typeof groups)[number]; missions: Mission[] }): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  if (missions.length === 0) return null;
  return (
    <section className={styles.group} aria-labelledby={id}>
      <h3 id={id} className={styles.groupTitle}>
        {t(`missions:group.${name}`)}
      </h3>
      <ul className={styles.cards}>
        {missions.map((mission) => (
          <MissionCard key={`${mission.id} ${mission.periodStart}`} mission={mission} />
        ))}
      </ul>
    </section>
  );
}

function Summary({ missions }: { missions: Mission[] }): ReactNode {
  const { t } = useTranslation();
  const count = missions.filter(({ status }) => status === 'complete').length;
  return (
    <div className={styles.hero}>
      <BannerArt seed="missions" motif="chest" />
      <p className={styles.heroTitle}>{count > 0 ? t('missions:toClaim', { count }) : t('missions:lead')}</p>
      <p className={styles.heroText}>{t('missions:kept')}</p>
    </div>
  );
}

export function MissionsPage(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { data, error, refetch } = useOwnQuery(missionsCall, { language: languageCode(api.language) });
  if (!data) {
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    return (
      <div className={stack} aria-busy>
        <div className={styles.hero} />
        <div className={styles.waiting} />
        <div className={styles.waiting} />
      </div>
    );
  }
  const { isPaused, missions } = data;
  if (isPaused)
    return <EmptyState icon={CirclePause} title={t('missions:paused')} text={t('missions:pausedText')} />;

  const toBoards = api.hasFeature('leaderboard') && api.offers('leaderboard') && (
    <SmartLink href="/leaderboard" className={button.secondary}>
      <Medal />
      {t('menu.leaderboard')}
    </SmartLink>
  );
  if (missions.length === 0)
    return (
      <EmptyState icon={Target} title={t('missions:none')} text={t('missions:noneText')}>
        {toBoards}
      </EmptyState>
    );
  return (
    <div className={stack} data-part="missions">
      <Summary missions={missions} />
      {groups.map((name) => (
        <Group
          key={name}
          name={name}
          missions={missions.filter(({ isPast, period }) => name === (isPast ? 'past' : period))}
        />
      ))}
      <div className={styles.foot}>
        <p className={styles.footNote}>{t('missions:rules', { timeZone: api.site.timeZone })}</p>
        {toBoards}
      </div>
    </div>
  );
}

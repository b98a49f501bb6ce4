import { CirclePause, Gift } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Activity } from '../../../schemas/api/activities.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { placeholder, stack } from '../../ui/common.css.ts';
import { EmptyState, ErrorState } from '../../ui/states.tsx';
import { ActivityCard } from './activity-card.tsx';
import { ActivityView } from './activity-view.tsx';
import { useActivities } from './queries.ts';
import * as styles from './reward-centre.css.ts';
import { RewardDoors } from './reward-doors.tsx';

function ActivityGrid({ activities }: { activities: Activity[] | undefined }): ReactNode {
  const { t } = useTranslation();
  if (activities?.length === 0)
    return <EmptyState icon={Gift} title={t('activities:none.title')} text={t('activities:none.text')} />;
  return (
    <ul className={styles.grid} aria-busy={!activities}>
      {activities
        ? activities.map((activity) => <ActivityCard key={activity.id} activity={activity} />)
        : [1, 2, 3].map((place) => <li key={place} className={`${placeholder} ${styles.waiting}`} />)}
    </ul>
  );
}

/** All activities, or the one that `activity` in the address names. */
export function RewardCentre(): ReactNode {
  const { t } = useTranslation();
  const headingId = useId();
  const { data, error, refetch } = useActivities();
  const chosenId = useParam('activity');
  const chosen = data?.activities.find(({ id }) => String(id) === chosenId);

  if (!data && error) return <ErrorState error={error} onRetry={refetch} />;
  if (data?.isBlocked)
    return (
      <EmptyState
        icon={CirclePause}
        title={t('activities:paused.title')}
        text={t('activities:paused.text')}
      />
    );
  if (chosen) return <ActivityView key={chosen.id} activity={chosen} />;
  if (chosenId && !data) return <div className={`${placeholder} ${styles.waiting}`} aria-busy />;
  return (
    <div className={stack} data-part="reward-centre">
      <RewardDoors />
      <section aria-labelledby={headingId}>
        <h3 id={headingId} className={styles.heading}>
          {t('activities:title')}
        </h3>
        <div className={styles.words}>
          {chosenId && <output className={styles.detail}>{t('activities:gone')}</output>}
          <ActivityGrid activities={data?.activities} />
        </div>
      </section>
    </div>
  );
}

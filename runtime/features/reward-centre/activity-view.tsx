import { ChevronLeft } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from '../../lib/translation.tsx';
import { stack } from '../../ui/common.css.ts';
import { MemberLink } from '../../ui/member-link.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import {
  ActivityGoal,
  ActivityPicture,
  type ActivityProps,
  ActivityReward,
  ActivityTime,
} from './activity-parts.tsx';
import { NextStep } from './next-step.tsx';
import * as styles from './reward-centre.css.ts';

/** The rules that the server applies, whatever staff wrote. */
function Rules({ activity: { condition, reviewed, placesLeft, status } }: ActivityProps): ReactNode {
  const { t } = useTranslation();
  const showsPlaces = placesLeft !== undefined && ['coming-soon', 'join', 'applying'].includes(status);
  return (
    <ul className={styles.rules}>
      {condition.kind !== 'none' && <li>{t(`activities:rule.${condition.kind}`)}</li>}
      {reviewed && <li>{t('activities:rule.reviewed')}</li>}
      {showsPlaces && <li>{t('activities:rule.places', { count: placesLeft })}</li>}
      <li>{t('activities:rule.once')}</li>
    </ul>
  );
}

export function ActivityView({ activity }: ActivityProps): ReactNode {
  const { t } = useTranslation();
  const heading = useRef<HTMLHeadingElement>(null);
  // The card that led here is gone, and the list may have been scrolled.
  useEffect(() => {
    heading.current?.closest('[data-part="member-page"]')?.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div className={stack} data-part="activity-view">
      <MemberLink page="rewardCenter" className={styles.back}>
        <ChevronLeft className={styles.backIcon} />
        {t('activities:action.back')}
      </MemberLink>
      <ActivityPicture activity={activity} isHero>
        <h3 ref={heading} tabIndex={-1} className={styles.heroTitle}>
          <bdi>{activity.title}</bdi>
        </h3>
      </ActivityPicture>
      <div className={styles.columns}>
        <div className={styles.words}>
          {activity.summary && <p dir="auto">{activity.summary}</p>}
          <h4 className={styles.standing}>{t('activities:terms')}</h4>
          {activity.terms && <RichText html={activity.terms} linksInNewTab />}
          <Rules activity={activity} />
        </div>
        <div className={styles.step}>
          <ActivityReward activity={activity} />
          <ActivityGoal activity={activity} />
          <ActivityTime activity={activity} />
          <NextStep activity={activity} />
        </div>
      </div>
    </div>
  );
}

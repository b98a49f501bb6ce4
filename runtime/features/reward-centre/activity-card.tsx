import type { ReactNode } from 'react';
import { claimActivityCall } from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { MemberLink } from '../../ui/member-link.tsx';
import { useSetParams } from '../../ui/report/address.ts';
import {
  ActivityGoal,
  ActivityPicture,
  type ActivityProps,
  ActivityReward,
  ActivityTime,
  StepFailure,
} from './activity-parts.tsx';
import { useStep } from './queries.ts';
import * as styles from './reward-centre.css.ts';

export function ActivityCard({ activity }: ActivityProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const setParams = useSetParams();
  const { id, title, summary, status } = activity;
  const { mutate, isPending, error } = useStep(() => send(api, claimActivityCall, { id }));
  // A claimed card moves down the list, so its own view confirms the claim.
  const claim = (): void => mutate(undefined, { onSuccess: () => setParams({ activity: String(id) }) });
  const isOpen = status === 'join' || status === 'applying';
  const label = t(isOpen ? 'activities:action.takePart' : 'activities:action.details');

  return (
    <li className={styles.card} data-part="activity">
      <ActivityPicture activity={activity}>
        <h4 className={styles.title}>
          <bdi>{title}</bdi>
        </h4>
      </ActivityPicture>
      <div className={styles.body}>
        <ActivityReward activity={activity} />
        {summary && activity.progress === undefined ? (
          <p className={styles.detail} dir="auto">
            {summary}
          </p>
        ) : (
          <ActivityGoal activity={activity} />
        )}
        <ActivityTime activity={activity} />
        <StepFailure error={error} onRetry={claim} />
        <div className={styles.actions}>
          {status === 'claim' && (
            <button
              type="button"
              className={`${button.primary} ${styles.action}`}
              aria-label={`${t('activities:action.claim')}: ${title}`}
              aria-disabled={isPending}
              onClick={() => isPending || claim()}
            >
              {t('activities:action.claim')}
            </button>
          )}
          <MemberLink
            page="rewardCenter"
            query={`activity=${id}`}
            className={`${button.secondary} ${styles.action}`}
            aria-label={`${label}: ${title}`}
          >
            {label}
          </MemberLink>
        </div>
      </div>
    </li>
  );
}

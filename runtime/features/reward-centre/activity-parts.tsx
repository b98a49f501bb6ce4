// What a card and the whole view of an activity share.
import type { ReactNode } from 'react';
import { type ActivityStatus, percentOf } from '../../../schemas/activities.ts';
import type { Activity } from '../../../schemas/api/activities.ts';
import { formatDateTime } from '../../lib/format.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { BannerArt } from '../../ui/banner-art.tsx';
import { FormFailure } from '../../ui/form.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { ProgressBar, RewardLine } from '../../ui/reward/reward.tsx';
import { useRewardRefusal } from '../../ui/reward/use-reward-refusal.ts';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';
import * as styles from './reward-centre.css.ts';

export interface ActivityProps {
  activity: Activity;
}

/** In these the server gives the exact reward, and no longer the most that it could be. */
const settled = new Set<ActivityStatus>(['claim', 'claimed', 'issued']);
const over = new Set<ActivityStatus>(['claimed', 'issued', 'rejected', 'close']);

export function ActivityPicture({
  activity: { id, motif, status },
  isHero = false,
  children,
}: ActivityProps & { isHero?: boolean; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={isHero ? styles.hero : styles.picture} data-over={!isHero && over.has(status)}>
      <BannerArt seed={`activity-${id}`} motif={motif} />
      <span className={styles.status} data-part="activity-status" data-status={status}>
        {t(`activities:status.${status}`)}
      </span>
      {children}
    </div>
  );
}

export function ActivityReward({ activity: { condition, reward, status } }: ActivityProps): ReactNode {
  const { t } = useTranslation();
  const most = useRewardText()(reward);
  const percent = settled.has(status) ? undefined : percentOf(condition);
  return <RewardLine reward={reward} text={percent ? t('activities:share', { percent, most }) : undefined} />;
}

/** What to do for the reward, and how far the player has come. */
export function ActivityGoal({
  activity: { condition, progress, reviewed, status },
}: ActivityProps): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  if (!('amount' in condition)) {
    const kind = reviewed && condition.kind === 'none' ? 'application' : condition.kind;
    return <p className={styles.detail}>{t(`activities:goal.${kind}`)}</p>;
  }
  const amount = moneyText(condition.amount, format);
  const goal = t(`activities:goal.${condition.kind}`, { amount });
  return (
    <div className={styles.progress}>
      <p className={styles.detail}>{goal}</p>
      {progress !== undefined && (
        <>
          <ProgressBar label={goal} done={Number(progress)} goal={Number(condition.amount)} />
          <p className={styles.detail} data-part="activity-progress">
            {t(status === 'claim' ? 'activities:reached' : 'activities:progress', {
              done: moneyText(progress, format),
              amount,
            })}
          </p>
        </>
      )}
    </div>
  );
}

/** When it starts, or else when it ends, in the reader's own time. */
export function ActivityTime({ activity: { status, closure, startsAt, endsAt } }: ActivityProps): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const isAhead = status === 'coming-soon';
  const time = formatDateTime(isAhead ? startsAt : endsAt, locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  if (!time || settled.has(status)) return null;
  const end = closure === 'ended' ? 'ended' : 'ends';
  return <p className={styles.detail}>{t(`activities:time.${isAhead ? 'starts' : end}`, { time })}</p>;
}

export function StepFailure({ error, onRetry }: { error: unknown; onRetry?: () => void }): ReactNode {
  return <FormFailure error={error} text={useRewardRefusal()(error)} onRetry={onRetry} />;
}

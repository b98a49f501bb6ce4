import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import {
  balanceCall,
  claimReferralCall,
  referralCall,
  referredFriendsCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { ReferralStatus } from '../../../schemas/referral.ts';
import type { Reward } from '../../../schemas/rewards.ts';
import { useApi } from '../../lib/api.ts';
import { formatDateTime } from '../../lib/format.ts';
import { send } from '../../lib/send.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { FormFailure } from '../../ui/form.tsx';
import { StatusBadge } from '../../ui/report/cells.tsx';
import * as layout from '../../ui/reward/offer-panel.css.ts';
import { RewardLine } from '../../ui/reward/reward.tsx';
import { useRewardRefusal } from '../../ui/reward/use-reward-refusal.ts';
import { referralTones } from './tones.ts';

interface ReferralCardProps {
  title: string;
  status: ReferralStatus;
  endsAt: string;
  reward: Reward | undefined;
  /** Missing on the player's own invitation. */
  friendId?: number;
  /** Its progress. */
  children: ReactNode;
}

/** One referral as one of its sides sees it, with their reward to claim. */
export function ReferralCard({
  title,
  status,
  endsAt,
  reward,
  friendId,
  children,
}: ReferralCardProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const titleId = useId();
  const queryClient = useQueryClient();
  const refusalText = useRewardRefusal();
  const time = formatDateTime(endsAt, useLanguage().locale);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => send(api, claimReferralCall, { friendId }),
    onSettled: () =>
      Promise.all(
        [balanceCall, referralCall, referredFriendsCall].map(({ name }) =>
          queryClient.invalidateQueries({ queryKey: [name] }),
        ),
      ),
  });

  return (
    <article className={layout.card} aria-labelledby={titleId} data-part={friendId ? 'friend' : 'invitation'}>
      <div className={layout.row}>
        <bdi id={titleId} className={layout.heading}>
          {title}
        </bdi>
        <output>
          <StatusBadge tone={referralTones[status]}>{t(`referral:status.${status}`)}</StatusBadge>
        </output>
      </div>
      {status !== 'ineligible' && status !== 'paid' && children}
      {status === 'playing' && <p className={layout.note}>{t('referral:until', { time })}</p>}
      {status === 'ineligible' && <p className={layout.note}>{t('referral:ineligibleText')}</p>}
      {reward && status !== 'ineligible' && status !== 'expired' && <RewardLine reward={reward} />}
      <FormFailure error={error} text={refusalText(error)} onRetry={() => mutate()} />
      {status === 'ready' && (
        <button
          type="button"
          className={button.primary}
          aria-describedby={titleId}
          aria-disabled={isPending}
          onClick={() => isPending || mutate()}
        >
          {t('referral:claim')}
        </button>
      )}
    </article>
  );
}

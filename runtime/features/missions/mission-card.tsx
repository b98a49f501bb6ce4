import { useMutation, useQueryClient } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useId, useRef } from 'react';
import {
  claimMissionCall,
  missionsCall,
  missionsToClaimCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { CallReply } from '../../../schemas/api/calls.ts';
import type { Mission } from '../../../schemas/api/missions.ts';
import type { MotifName } from '../../../schemas/brand/motif-names.ts';
import type { GameCategory } from '../../../schemas/categories.ts';
import { useApi } from '../../lib/api.ts';
import { formatDateTime } from '../../lib/format.ts';
import { categoryPath } from '../../lib/menu-keys.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { BannerArt } from '../../ui/banner-art.tsx';
import { button } from '../../ui/button.css.ts';
import { FormFailure } from '../../ui/form.tsx';
import { MemberLink } from '../../ui/member-link.tsx';
import { dayText, useReportFormat } from '../../ui/report/format.ts';
import { ProgressBar, RewardLine } from '../../ui/reward/reward.tsx';
import { useRewardRefusal } from '../../ui/reward/use-reward-refusal.ts';
import { SmartLink } from '../../ui/smart-link.tsx';
import { refreshBalance } from '../wallet/follow-play.ts';
import * as styles from './missions.css.ts';
import { useMissionText } from './use-mission-text.ts';

const categoryMotifs: Record<GameCategory, MotifName> = {
  RNG: 'reels',
  LIVE: 'wheel',
  FISH: 'fish',
  PVP: 'cards',
  SPORTS: 'football',
  ESPORTS: 'controller',
  LOTT: 'balls',
  ELOTT: 'ticket',
  COCKFIGHT: 'rooster',
};

function motifOf({ category, measure, period }: Mission): MotifName {
  if (category) return categoryMotifs[category];
  if (measure === 'deposits') return 'coins';
  if (measure === 'rounds') return period === 'day' ? 'dice' : 'rocket';
  return period === 'day' ? 'chips' : 'gems';
}

const shortTime = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

function withClaimed(reply: CallReply<'missions'>, { id, periodStart }: Mission): CallReply<'missions'> {
  const missions = reply.missions.map((one): Mission =>
    one.id === id && one.periodStart === periodStart ? { ...one, status: 'claimed' } : one,
  );
  return { ...reply, missions };
}

function WayThere({ mission: { measure, category } }: { mission: Mission }): ReactNode {
  const { t } = useTranslation();
  return measure === 'deposits' ? (
    <MemberLink page="depositv2" className={button.secondary}>
      {t('missions:toCashier')}
    </MemberLink>
  ) : (
    <SmartLink href={category ? categoryPath(category) : '/'} className={button.secondary}>
      {t('missions:toGames')}
    </SmartLink>
  );
}

export function MissionCard({ mission }: { mission: Mission }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const format = useReportFormat();
  const words = useMissionText();
  const refusalText = useRewardRefusal();
  const queryClient = useQueryClient();
  const titleId = useId();
  const outcome = useRef<HTMLOutputElement>(null);
  const { id, periodStart, isPast, title, text, goal, progress, owed, reward } = mission;

  const claim = useMutation({
    mutationFn: () => send(api, claimMissionCall, { id, periodStart }),
    onSuccess() {
      refreshBalance(queryClient);
      // The button is about to go.
      outcome.current?.focus();
    },
    onSettled(_reply, error) {
      void queryClient.invalidateQueries({ queryKey: [missionsToClaimCall.name] });
      const list = { queryKey: [missionsCall.name] };
      // The server no longer lists an earlier period once it is claimed, and its card must stay to say so.
      if (error || !isPast) void queryClient.invalidateQueries(list);
      else
        queryClient.setQueriesData<CallReply<'missions'>>(
          list,
          (reply) => reply && withClaimed(reply, mission),
        );
    },
  });
  const status = claim.isSuccess ? 'claimed' : mission.status;
  const endsAt = status === 'open' && formatDateTime(mission.endsAt, format.locale, shortTime);

  return (
    <li className={styles.card} data-part="mission" data-status={status}>
      <div className={styles.picture}>
        <BannerArt seed={`mission ${id}`} motif={motifOf(mission)} />
      </div>
      <div className={styles.words}>
        <h4 id={titleId} className={styles.title}>
          <bdi>{title}</bdi>
        </h4>
        <p className={styles.task}>{words.task(mission)}</p>
        {text && (
          <p className={styles.note} dir="auto">
            {text}
          </p>
        )}
      </div>
      <div className={styles.meter}>
        <ProgressBar label={title} done={Number(progress)} goal={Number(goal)} />
        <p className={styles.figures}>
          <span>{words.progress(mission)}</span>
          {isPast && <span>{t('missions:periodFrom', { day: dayText(periodStart, format) })}</span>}
          {endsAt && <span>{t('missions:until', { time: endsAt })}</span>}
        </p>
        {owed && <p className={styles.note}>{t('missions:owed', { figure: words.figure(mission, owed) })}</p>}
      </div>
      <div className={styles.prize}>
        <RewardLine reward={reward} />
        {status === 'open' && <WayThere mission={mission} />}
        {status === 'complete' && (
          <button
            type="button"
            className={button.primary}
            aria-describedby={titleId}
            aria-disabled={claim.isPending}
            onClick={() => claim.isPending || claim.mutate()}
          >
            {t('missions:claim')}
          </button>
        )}
        <output ref={outcome} tabIndex={-1} className={styles.claimed}>
          {status === 'claimed' && (
            <>
              <CircleCheck />
              {t('missions:claimed')}
            </>
          )}
        </output>
      </div>
      {claim.error && (
        <div className={styles.failure}>
          <FormFailure error={claim.error} text={refusalText(claim.error)} onRetry={() => claim.mutate()} />
        </div>
      )}
    </li>
  );
}

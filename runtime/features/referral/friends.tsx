import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { referredFriendsCall } from '../../../schemas/api/endpoints.generated.ts';
import type { Friend, Invitation } from '../../../schemas/api/referral.ts';
import { usePageNumber } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { useSetParams } from '../../ui/report/address.ts';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { ReportPager } from '../../ui/report/report-pager.tsx';
import * as layout from '../../ui/reward/offer-panel.css.ts';
import { Meter, PageSection } from '../../ui/reward/offer-panel.tsx';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import { ReferralCard } from './referral-card.tsx';

const pageSize = 12;

export function OwnInvitation({ invitation }: { invitation: Invitation }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const { status, endsAt, offer } = invitation;
  const meter = (label: string, done: string, goal: string): ReactNode => (
    <Meter
      label={label}
      figures={t('referral:progress', { done: moneyText(done, format), goal: moneyText(goal, format) })}
      done={Number(done)}
      goal={Number(goal)}
    />
  );
  return (
    <ReferralCard title={t('referral:invited')} status={status} endsAt={endsAt} reward={offer.friendReward}>
      {meter(t('referral:deposited'), invitation.deposited, offer.deposit)}
      {meter(t('referral:played'), invitation.validBet, offer.validBet)}
    </ReferralCard>
  );
}

function FriendCard({ friend }: { friend: Friend }): ReactNode {
  const { t } = useTranslation();
  const percent = new Intl.NumberFormat(useReportFormat().locale, { style: 'percent' });
  const { id, name, status, endsAt, offer } = friend;
  const meter = (label: string, done: number): ReactNode => (
    <Meter label={label} figures={percent.format(done / 100)} done={done} goal={100} />
  );
  return (
    <ReferralCard title={name} status={status} endsAt={endsAt} reward={offer.referrerReward} friendId={id}>
      {meter(t('referral:deposited'), friend.depositPercent)}
      {meter(t('referral:played'), friend.playPercent)}
    </ReferralCard>
  );
}

export function Friends({ mayInvite }: { mayInvite: boolean }): ReactNode {
  const { t } = useTranslation();
  const page = usePageNumber();
  const setParams = useSetParams();
  const { data, error, refetch } = useOwnQuery(referredFriendsCall, { page, pageSize });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  const hasNone = data.rows.length === 0 && page === 1;
  if (hasNone && !mayInvite) return null;

  return (
    <PageSection title={t('referral:friends')}>
      {hasNone ? (
        <EmptyState icon={UsersRound} title={t('referral:noFriends')} text={t('referral:noFriendsText')} />
      ) : (
        <div className={layout.cards}>
          {data.rows.map((friend) => (
            <FriendCard key={friend.id} friend={friend} />
          ))}
        </div>
      )}
      <ReportPager
        page={page}
        hasMore={data.hasMore}
        onTurn={(next) => setParams({ page: next > 1 ? String(next) : undefined })}
      />
    </PageSection>
  );
}

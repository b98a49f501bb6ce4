import { CirclePause, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { referralCall } from '../../../schemas/api/endpoints.generated.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { stack } from '../../ui/common.css.ts';
import { PageSection } from '../../ui/reward/offer-panel.tsx';
import { terms } from '../../ui/reward/reward.css.ts';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import { Friends, OwnInvitation } from './friends.tsx';
import { Invite } from './invite.tsx';

const rules = ['signUp', 'validBet', 'newPlayers', 'kept', 'adults'] as const;

export function ReferralPage(): ReactNode {
  const { t } = useTranslation();
  const { data, error, refetch } = useOwnQuery(referralCall, {});
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  if (data.isBlocked)
    return <EmptyState icon={CirclePause} title={t('referral:blocked')} text={t('referral:blockedText')} />;

  const { invite, invitation } = data;
  return (
    <div className={stack} data-part="referral">
      {invitation && <OwnInvitation invitation={invitation} />}
      {invite ? (
        <Invite {...invite} />
      ) : (
        <EmptyState icon={UserPlus} title={t('referral:closed')} text={t('referral:closedText')} />
      )}
      <Friends mayInvite={Boolean(invite)} />
      {(invite ?? invitation) && (
        <PageSection title={t('referral:rules.title')}>
          <ul className={terms}>
            {rules.map((rule) => (
              <li key={rule}>{t(`referral:rules.${rule}`)}</li>
            ))}
          </ul>
        </PageSection>
      )}
    </div>
  );
}

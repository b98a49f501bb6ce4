import { CircleAlert, Hourglass } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { AffiliateApplication } from '../../../schemas/api/affiliates.ts';
import { affiliateApplicationCall } from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import { formatDateTime } from '../../lib/format.ts';
import { useSession } from '../../lib/session.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useCanRegister } from '../../lib/use-can-register.ts';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { button } from '../../ui/button.css.ts';
import { muted } from '../../ui/common.css.ts';
import { SmartLink } from '../../ui/smart-link.tsx';
import { ErrorState, Loader } from '../../ui/states.tsx';
import { ApplicationForm } from './application-form.tsx';
import * as styles from './application.css.ts';
import { actions } from './landing.css.ts';

const pollMs = 30_000;

function NeedsAccount(): ReactNode {
  const { t } = useTranslation();
  const canRegister = useCanRegister();
  return (
    <>
      <p className={muted}>{t('agent:application.needsAccount')}</p>
      <div className={actions}>
        {canRegister && (
          <SmartLink href="/register" className={button.secondary}>
            {t('account.register')}
          </SmartLink>
        )}
        <SmartLink href="/login" className={button.secondary}>
          {t('agent:application.login')}
        </SmartLink>
      </div>
    </>
  );
}

function Standing({ application }: { application: AffiliateApplication }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useLanguage();
  const { sentAt, decidedAt = sentAt, reason } = application;
  const status = application.status === 'rejected' ? 'rejected' : 'waiting';
  const Icon = status === 'rejected' ? CircleAlert : Hourglass;
  return (
    <div className={styles.standing} data-part="application-status">
      <Icon className={styles.icon[status]} />
      <div className={styles.words}>
        <p className={styles.title}>{t(`agent:application.${status}.title`)}</p>
        <p className={muted}>
          {t(`agent:application.${status}.text`, {
            date: formatDateTime(decidedAt, locale, { dateStyle: 'long' }),
          })}
        </p>
        {reason && (
          <p className={styles.written} dir="auto">
            {reason}
          </p>
        )}
      </div>
    </div>
  );
}

function Sent({ application }: { application: AffiliateApplication }): ReactNode {
  const { t } = useTranslation();
  return (
    <dl className={styles.sent}>
      {(['contact', 'channel', 'plan'] as const)
        .filter((name) => application[name])
        .map((name) => (
          <div key={name}>
            <dt className={styles.label}>{t(`agent:application.${name}`)}</dt>
            <dd className={styles.written}>
              <bdi>{application[name]}</bdi>
            </dd>
          </div>
        ))}
    </dl>
  );
}

/** Staff approved after this tab learnt who is logged in, so it asks again. */
function Approved(): ReactNode {
  const { load } = useSession();
  const [error, setError] = useState<unknown>();
  const refreshAtStart = useEffectEvent(() => void load().catch(setError));
  useEffect(() => refreshAtStart(), []);
  return error ? <ErrorState error={error} onRetry={() => load().catch(setError)} /> : <Loader />;
}

function OwnApplication(): ReactNode {
  const { t } = useTranslation();
  const { hidesMarketing } = useApi();
  const { data, error, refetch } = useOwnQuery(
    affiliateApplicationCall,
    {},
    { refetchInterval: ({ state }) => state.data?.status === 'waiting' && pollMs },
  );
  if (data === undefined) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
  if (data?.status === 'approved') return <Approved />;

  let rest = <ApplicationForm earlier={data} onChange={refetch} />;
  if (data?.status === 'waiting') rest = <Sent application={data} />;
  else if (hidesMarketing) rest = <p className={muted}>{t('agent:application.onBreak')}</p>;
  return (
    <>
      <div aria-live="polite" className={styles.live}>
        {data && <Standing application={data} />}
      </div>
      {rest}
    </>
  );
}

/** The way to apply, or where the application stands. */
export function Application(): ReactNode {
  const { phase, role } = useSession();
  if (phase === 'unconfirmed') return <Loader />;
  return role === 'member' ? <OwnApplication /> : <NeedsAccount />;
}

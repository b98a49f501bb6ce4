import { type ReactNode, useEffect, useRef } from 'react';
import { claimActivityCall, joinActivityCall } from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { MemberLink } from '../../ui/member-link.tsx';
import { OwnPicture } from '../../ui/own-picture.tsx';
import { SmartLink } from '../../ui/smart-link.tsx';
import { type ActivityProps, StepFailure } from './activity-parts.tsx';
import { ApplicationForm } from './application-form.tsx';
import { ConsentHint, ContactForm } from './contact-form.tsx';
import { useStep } from './queries.ts';
import * as styles from './reward-centre.css.ts';

function StepButton({ label, call }: { label: string; call: () => Promise<unknown> }): ReactNode {
  const { mutate, isPending, error } = useStep(call);
  return (
    <>
      <StepFailure error={error} onRetry={() => mutate()} />
      <button
        type="button"
        className={button.primary}
        aria-disabled={isPending}
        onClick={() => isPending || mutate()}
      >
        {label}
      </button>
    </>
  );
}

function Action({ activity }: ActivityProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { id, revision, status, condition, reviewed } = activity;
  const isOpen = status === 'join' || status === 'applying';
  if (isOpen && condition.kind === 'contact') return <ContactForm activity={activity} />;
  if (status === 'applying' && reviewed) return <ApplicationForm activity={activity} />;
  if (isOpen) {
    const label = t(reviewed ? 'activities:action.apply' : 'activities:action.join');
    return <StepButton key="join" label={label} call={() => send(api, joinActivityCall, { id, revision })} />;
  }
  if (status === 'claim')
    return (
      <StepButton label={t('activities:action.claim')} call={() => send(api, claimActivityCall, { id })} />
    );
  if (status !== 'joined') return null;
  return condition.kind === 'valid-bet' ? (
    <SmartLink href="/" className={button.secondary}>
      {t('activities:action.play')}
    </SmartLink>
  ) : (
    <MemberLink page="depositv2" className={button.secondary}>
      {t('member:page.depositv2')}
    </MemberLink>
  );
}

function Handed({ activity: { application, contact, reason } }: ActivityProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {reason && (
        <p>
          {t('activities:reason')} <bdi>{reason}</bdi>
        </p>
      )}
      {contact && (
        <>
          <p className={styles.detail}>
            {t('activities:contact.given')} <bdi dir="ltr">{contact}</bdi>
          </p>
          <ConsentHint />
        </>
      )}
      {application && (
        <>
          <h4 className={styles.detail}>{t('activities:application.yours')}</h4>
          <p className={styles.quote} dir="auto">
            {application.comment}
          </p>
          <div className={styles.pictures}>
            {application.pictures.map((id, index) => (
              <OwnPicture key={id} id={id} alt={t('fields:upload.picture', { number: index + 1 })} />
            ))}
          </div>
        </>
      )}
    </>
  );
}

/** Says where the player stands, and offers the one thing that they can do now. */
export function NextStep({ activity }: ActivityProps): ReactNode {
  const { t } = useTranslation();
  const { status, closure = 'ended' } = activity;
  const note = useRef<HTMLParagraphElement>(null);
  const lastStatus = useRef(status);
  // The button that brought the new status about is gone, and the focus with it.
  useEffect(() => {
    if (lastStatus.current !== status) note.current?.focus();
    lastStatus.current = status;
  }, [status]);

  return (
    <>
      {status !== 'join' && (
        <p ref={note} tabIndex={-1} className={styles.standing} data-part="activity-standing">
          {t(`activities:standing.${status === 'close' ? closure : status}`)}
        </p>
      )}
      <Action activity={activity} />
      <Handed activity={activity} />
    </>
  );
}

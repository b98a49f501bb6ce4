import { PartyPopper } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { DialogProps } from '../../lib/dialogs.ts';
import type { OverPageState } from '../../lib/over-page.ts';
import { useSession } from '../../lib/session.ts';
import { useSite } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { muted } from '../../ui/common.css.ts';
import { Modal } from '../../ui/modal.tsx';
import { AuthDialog } from '../auth/auth-dialog.tsx';
import { ForcedChange } from './forced-change-dialog.tsx';
import { JoiningStep } from './joining-step.tsx';
import { LoginForm } from './login-form.tsx';
import { SecondFactorStep } from './second-factor-step.tsx';
import { useLogin } from './use-login.ts';

function Welcome({ isFirst, onClose }: { isFirst: boolean; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { member, role } = useSession();
  const known = isFirst ? 'first' : 'again';
  const kind = role === 'trial' ? 'trial' : known;
  const names = { name: useSite().name, player: member?.nickname || member?.account };
  return (
    <Modal
      icon={PartyPopper}
      title={t(`login:welcome.${kind}.title`, names)}
      buttons={[{ label: t('login:welcome.continue'), onPress: onClose }]}
      closeButton={false}
      closeOnCover
      onClose={onClose}
    >
      <p>{t(`login:welcome.${kind}.text`, names)}</p>
    </Modal>
  );
}

/** The subject `agent` admits agents only. */
export function LoginDialog({ subject, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { wanted }: OverPageState = useLocation().state ?? {};
  const [isFirst, setFirst] = useState(false);
  const [endsAtHome, setEndsAtHome] = useState(false);
  const flow = useLogin({
    input: { area: subject === 'agent' ? 'agent' : 'portal' },
    onFirstLogin: () => setFirst(true),
    onDone() {
      onClose();
      if (subject === 'agent') void navigate(wanted ?? '/agentHome');
      else if (endsAtHome) void navigate('/', { replace: true });
    },
  });
  const { snapshot, dispatch, fields } = flow;

  if (snapshot.matches('done')) return null;
  if (snapshot.matches('afterLogin'))
    return <Welcome isFirst={isFirst} onClose={() => dispatch({ type: 'CONTINUE' })} />;
  if (snapshot.matches('changingPassword'))
    return (
      <ForcedChange
        account={fields.typed('username')}
        onChanged={() => {
          setEndsAtHome(!wanted);
          dispatch({ type: 'PASSWORD_CHANGED' });
        }}
        onLeft={() => {
          fields.form.resetField('password');
          dispatch({ type: 'BACK' });
        }}
      />
    );

  const isJoining = snapshot.matches({ social: 'askingTerms' }) || snapshot.matches({ social: 'joining' });
  const laterStep = isJoining ? 'terms' : 'secondFactor';
  const step = isJoining || snapshot.matches('secondFactor') ? laterStep : 'form';
  const formTitle = subject === 'agent' ? t('login:agentTitle') : t('account.login');
  return (
    <AuthDialog
      title={step === 'form' ? formTitle : t(`login:${step}.title`)}
      banners={isJoining ? 'w_register' : 'w_login'}
      step={step}
      onClose={onClose}
    >
      {step === 'form' && wanted && <p className={muted}>{t('error.codes.login-required')}</p>}
      {step === 'form' && <LoginForm flow={flow} />}
      {step === 'secondFactor' && <SecondFactorStep flow={flow} />}
      {step === 'terms' && <JoiningStep flow={flow} />}
    </AuthDialog>
  );
}

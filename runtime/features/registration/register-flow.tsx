import { CircleAlert, CircleCheck, DoorClosed, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DialogProps } from '../../lib/dialogs.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { DialogLink } from '../../ui/dialog-link.tsx';
import { Modal } from '../../ui/modal.tsx';
import { Loader } from '../../ui/states.tsx';
import { AuthDialog } from '../auth/auth-dialog.tsx';
import { useFailureText } from '../auth/failure-text.ts';
import { Outcome } from '../auth/outcome.tsx';
import { DeadLink } from './dead-link.tsx';
import { RegisterForm } from './register-form.tsx';
import type { Activation } from './registration-actors.ts';
import { useRegistration } from './use-registration.ts';

export function RegisterFlow({ activation, onClose }: DialogProps & { activation?: Activation }): ReactNode {
  const { t } = useTranslation();
  const failureText = useFailureText();
  const flow = useRegistration(activation);
  const { snapshot, dispatch } = flow;
  const dismiss = (): void => dispatch({ type: 'DISMISS' });
  const isReady = !snapshot.matches('loadingForm') && flow.setup.rules !== undefined;

  const retry = (
    <button type="button" className={button.primary} onClick={() => dispatch({ type: 'RETRY' })}>
      {t('action.retry')}
    </button>
  );
  const logIn = (look: string): ReactNode => (
    <DialogLink to="/login" className={look}>
      {t('account.login')}
    </DialogLink>
  );

  function content(): ReactNode {
    if (activation && snapshot.context.failure?.errorCode === 'expired') return <DeadLink />;
    // Staff can switch the last way off while the form is open.
    if (snapshot.matches('closed') || (!flow.tab && !flow.social.isOffered))
      return (
        <Outcome
          icon={DoorClosed}
          title={t('registration:closed.title')}
          text={t('registration:closed.text')}
        >
          {logIn(button.primary)}
        </Outcome>
      );
    if (snapshot.matches('formUnreachable'))
      return (
        <Outcome
          icon={CircleAlert}
          title={t('registration:unreachable')}
          text={failureText(snapshot.context.failure)}
        >
          {retry}
        </Outcome>
      );
    if (snapshot.matches('loginUnreachable'))
      return (
        <Outcome
          icon={CircleCheck}
          title={t('registration:created.title')}
          text={t('registration:created.text')}
        >
          {retry}
          {logIn(button.secondary)}
        </Outcome>
      );
    return isReady ? <RegisterForm flow={flow} /> : <Loader />;
  }

  return (
    <>
      <AuthDialog
        title={t(activation ? 'registration:activation.title' : 'registration:title')}
        banners="w_register"
        step={isReady ? 'form' : 'loading'}
        onClose={onClose}
      >
        {content()}
      </AuthDialog>
      {snapshot.matches('invitationRefused') && (
        <Modal
          icon={TriangleAlert}
          title={t('registration:invitation.title')}
          buttons={[{ label: t('registration:invitation.goOn'), onPress: dismiss }]}
          onClose={dismiss}
        >
          <p>{t('registration:invitation.text')}</p>
        </Modal>
      )}
    </>
  );
}

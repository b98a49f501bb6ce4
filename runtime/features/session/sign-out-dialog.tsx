import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { logoutCall } from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import type { DialogProps } from '../../lib/dialogs.ts';
import { send } from '../../lib/send.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Modal } from '../../ui/modal.tsx';

/** The subject is where to go afterwards. */
export function SignOutDialog({ subject = '/', onClose }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const session = useSession();
  const navigate = useNavigate();

  // The tab forgets the session at once, whatever the server answers: someone may be leaving a shared phone.
  // A session that the call did not reach ends when it has been idle.
  function signOut(): void {
    void Promise.allSettled([send(api, logoutCall, {})]);
    session.clear();
    onClose();
    void navigate(subject);
  }

  const buttons = [
    { label: t('account.signOut'), onPress: signOut },
    { label: t('session:cancel'), onPress: onClose },
  ];
  return (
    <Modal icon={LogOut} title={t('account.signOut')} buttons={buttons} onClose={onClose}>
      <p>{t('session:signOutQuestion', { name: api.site.name })}</p>
    </Modal>
  );
}

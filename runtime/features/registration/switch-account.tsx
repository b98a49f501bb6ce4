import { LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { logoutCall } from '../../../schemas/api/endpoints.generated.ts';
import { useApi } from '../../lib/api.ts';
import type { DialogProps } from '../../lib/dialogs.ts';
import { send } from '../../lib/send.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Modal } from '../../ui/modal.tsx';

/** An activation link in a tab that is logged in. Staying leaves the link unspent. */
export function SwitchAccount({ onClose }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const session = useSession();

  function signOut(): void {
    // The old session ends by itself if this call does not reach it.
    void Promise.allSettled([send(api, logoutCall, {})]);
    session.clear();
  }

  const buttons = [
    { label: t('session:stay'), onPress: onClose },
    { label: t('session:switchAccount'), onPress: signOut },
  ];
  return (
    <Modal icon={LogIn} title={t('registration:activation.title')} buttons={buttons} onClose={onClose}>
      <p>{t('session:switchQuestion')}</p>
    </Modal>
  );
}

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useMatch } from 'react-router-dom';
import { checkActivationCall } from '../../../schemas/api/endpoints.generated.ts';
import { mayAccess } from '../../../schemas/rules/access.ts';
import { useApi } from '../../lib/api.ts';
import type { DialogProps } from '../../lib/dialogs.ts';
import { send } from '../../lib/send.ts';
import { sessionState } from '../../lib/session-store.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { ErrorState, Loader } from '../../ui/states.tsx';
import { AuthDialog } from '../auth/auth-dialog.tsx';
import { toFailure } from '../auth/failure.ts';
import { useLinkToken } from '../auth/use-link-token.ts';
import { DeadLink } from './dead-link.tsx';
import { RegisterFlow } from './register-flow.tsx';
import { SwitchAccount } from './switch-account.tsx';

function Activate({ onClose }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const token = useLinkToken()?.slice(0, 255) ?? '';
  const { data, error, refetch } = useQuery({
    queryKey: [checkActivationCall.name, token],
    queryFn: () => send(api, checkActivationCall, { activationToken: token }),
    enabled: token !== '',
    staleTime: 'static',
    gcTime: 0,
  });
  const { phase, role } = useSession();
  // Only a session that the tab had before is in the way, and not the one that the activation opens.
  const [held] = useState(() => sessionState(api.site).token);
  const isHeld = held !== undefined && held === sessionState(api.site).token;
  if (isHeld && phase !== 'confirmed') return null;
  if (data && isHeld && mayAccess('member', role)) return <SwitchAccount onClose={onClose} />;
  if (data) return <RegisterFlow key={token} activation={{ ...data, token }} onClose={onClose} />;

  function content(): ReactNode {
    if (token && !error) return <Loader />;
    return error && toFailure(error).errorCode !== 'expired' ? (
      <ErrorState error={error} onRetry={refetch} />
    ) : (
      <DeadLink />
    );
  }
  return (
    <AuthDialog title={t('registration:activation.title')} banners="w_register" onClose={onClose}>
      {content()}
    </AuthDialog>
  );
}

/** Registration, or at `/activate` the rest of one that an agent began. */
export function RegisterDialog({ onClose }: DialogProps): ReactNode {
  return useMatch('/activate') ? <Activate onClose={onClose} /> : <RegisterFlow onClose={onClose} />;
}

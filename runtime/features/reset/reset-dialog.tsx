import { CircleCheck, MailCheck, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../../lib/api.ts';
import type { DialogProps } from '../../lib/dialogs.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { DialogLink } from '../../ui/dialog-link.tsx';
import { Modal } from '../../ui/modal.tsx';
import { AuthDialog } from '../auth/auth-dialog.tsx';
import { OutboxButton } from '../auth/outbox.tsx';
import { Outcome } from '../auth/outcome.tsx';
import { useLinkToken } from '../auth/use-link-token.ts';
import { ResetForm } from './reset-form.tsx';
import { useReset } from './use-reset.ts';

function ResetFlow({ token, onClose }: DialogProps & { token: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const flow = useReset(token);
  const { snapshot, dispatch } = flow;
  const { method } = snapshot.context;

  if (snapshot.matches('mailRequested'))
    return (
      <Modal
        icon={MailCheck}
        title={t('reset:mailed.title')}
        buttons={[{ label: t('reset:mailed.ok'), onPress: onClose }]}
        onClose={onClose}
      >
        <p>
          {t('reset:mailed.text')} {api.offers('resetLink') && t('reset:mailed.link')}
        </p>
        <OutboxButton />
      </Modal>
    );

  const logIn = (look: string): ReactNode => (
    <DialogLink to="/login" className={look}>
      {t('account.login')}
    </DialogLink>
  );

  function content(): ReactNode {
    if (snapshot.matches('passwordSet'))
      return (
        <Outcome icon={CircleCheck} title={t('reset:saved.title')} text={t('reset:saved.text')}>
          {logIn(button.primary)}
        </Outcome>
      );
    if (snapshot.matches('linkExpired'))
      return (
        <Outcome icon={Unlink} title={t('reset:expired.title')} text={t('reset:expired.text')}>
          <button
            type="button"
            className={button.primary}
            onClick={() => dispatch({ type: 'CHOOSE', method: 'email' })}
          >
            {t('reset:expired.again')}
          </button>
          {logIn(button.secondary)}
        </Outcome>
      );
    return <ResetForm flow={flow} />;
  }

  const isFirst = method === 'mobile' && !api.isOn('passwordResetBySms');
  const title = t(method === 'link' ? 'reset:link.title' : isFirst ? 'reset:first.title' : 'reset:title');
  return (
    <AuthDialog
      title={title}
      banners="w_forget"
      step={method === 'link' ? 'link' : 'request'}
      onClose={onClose}
    >
      {content()}
    </AuthDialog>
  );
}

export function ResetDialog({ onClose }: DialogProps): ReactNode {
  const token = useLinkToken();
  return <ResetFlow key={token} token={token} onClose={onClose} />;
}

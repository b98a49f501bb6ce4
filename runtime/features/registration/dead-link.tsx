import { Link2Off } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { DialogLink } from '../../ui/dialog-link.tsx';
import { Outcome } from '../auth/outcome.tsx';

/** An activation link that is used, expired, replaced or cut short. */
export function DeadLink(): ReactNode {
  const { t } = useTranslation();
  return (
    <Outcome
      icon={Link2Off}
      title={t('registration:activation.expired')}
      text={t('registration:activation.expiredText')}
    >
      <DialogLink to="/login" className={button.primary}>
        {t('account.login')}
      </DialogLink>
    </Outcome>
  );
}

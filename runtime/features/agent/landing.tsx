import type { ReactNode } from 'react';
import { useOpenDialog } from '../../lib/dialogs.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';

export function Landing(): ReactNode {
  const { t } = useTranslation();
  const openDialog = useOpenDialog();
  return (
    <button type="button" className={button.primary} onClick={() => openDialog('login', 'agent')}>
      {t('account.login')}
    </button>
  );
}

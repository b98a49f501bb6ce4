// What every form shares that sends money out of the account.
import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MemberPage } from '../../../schemas/member-pages.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { PasswordField } from '../../ui/field.tsx';
import { MemberLink } from '../../ui/member-link.tsx';
import { EmptyState } from '../../ui/states.tsx';
import * as styles from './cashier.css.ts';

/** Where the player comes back to with a new password. `back` is the page under the member centre. */
type Return = MemberPage | 'back';

const editQuery = (page: Return): string => `edit=withdrawPassword&then=${page}`;

export function WithdrawPasswordField({ page }: { page: Return }): ReactNode {
  const { t } = useTranslation();
  return (
    <div>
      <PasswordField name="paymentPassword" label={t('wallet:password.label')} required autoComplete="off" />
      <MemberLink page="securityCenter" query={editQuery(page)} className={styles.link}>
        {t('wallet:password.forgot')}
      </MemberLink>
    </div>
  );
}

export function SetWithdrawPassword({ page }: { page: Return }): ReactNode {
  const { t } = useTranslation();
  return (
    <EmptyState
      icon={LockKeyhole}
      title={t('wallet:password.missing')}
      text={t('wallet:password.missingText')}
    >
      <MemberLink page="securityCenter" query={editQuery(page)} className={button.primary}>
        {t('wallet:password.set')}
      </MemberLink>
    </EmptyState>
  );
}

import { type ReactNode, useState } from 'react';
import { useForm } from 'react-hook-form';
import { registerDownlineCall, waitingAccountsCall } from '../../../schemas/api/endpoints.generated.ts';
import type { Activation } from '../../../schemas/api/team.ts';
import type { DownlineRole } from '../../../schemas/team.ts';
import { useApi } from '../../lib/api.ts';
import { useRegistrationRules } from '../../lib/registration-rules.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { muted, stack } from '../../ui/common.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ruleText } from '../../ui/field-messages.ts';
import { Field } from '../../ui/field.tsx';
import { timeText, useReportFormat } from '../../ui/report/format.ts';
import { report } from '../../ui/report/report.css.ts';
import { ErrorState } from '../../ui/states.tsx';
import { SharedLink } from './shared-link.tsx';
import { RoleField, TeamForm } from './team-form.tsx';
import * as styles from './team.css.ts';
import { WaitingAccounts } from './waiting-accounts.tsx';

interface Values {
  username: string;
  role: DownlineRole;
}

function ActivationDialog({
  activation,
  onClose,
}: {
  activation: Activation;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const time = timeText(activation.expiresAt, useReportFormat());
  const title = t('team:accounts.link', { account: activation.account });
  return (
    <Dialog variant="card" title={title} onClose={onClose}>
      <div className={stack}>
        <p>{t('team:accounts.linkText', { time })}</p>
        <SharedLink name={title} to={{ pathname: '/activate', hash: activation.activationToken }} />
      </div>
    </Dialog>
  );
}

export function AccountsPage(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const rule = useRegistrationRules().data?.username;
  const form = useForm<Values>({ defaultValues: { username: '', role: 'member' } });
  const [activation, setActivation] = useState<Activation>();
  const { data: waiting = [], error, refetch } = useOwnQuery(waitingAccountsCall, {});

  async function register(values: Values): Promise<void> {
    try {
      setActivation(await send(api, registerDownlineCall, values));
      form.reset({ ...values, username: '' });
    } finally {
      // A call whose answer was lost may have made the account all the same.
      void refetch();
    }
  }

  return (
    <div className={report}>
      <div className={styles.formCard}>
        <p className={muted}>{t('team:accounts.intro')}</p>
        <TeamForm
          form={form}
          save={register}
          submitLabel={t('team:accounts.submit')}
          fullText={t('team:accounts.full')}
        >
          <Field
            name="username"
            label={t('fields:label.username')}
            rule={rule}
            hint={rule && ruleText(t, rule)}
            required
            autoComplete="off"
          />
          <RoleField />
        </TeamForm>
      </div>
      {error && <ErrorState error={error} onRetry={refetch} />}
      {waiting.length > 0 && (
        <WaitingAccounts accounts={waiting} onRenewed={setActivation} onChange={refetch} />
      )}
      {activation && <ActivationDialog activation={activation} onClose={() => setActivation(undefined)} />}
    </div>
  );
}

import { useMutation } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { changeInvitationLinkCall, invitationLinksCall } from '../../../schemas/api/endpoints.generated.ts';
import type { InvitationLink } from '../../../schemas/api/team.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { button } from '../../ui/button.css.ts';
import { muted } from '../../ui/common.css.ts';
import { FormFailure } from '../../ui/form.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { report } from '../../ui/report/report.css.ts';
import { ErrorState, Loader } from '../../ui/states.tsx';
import { LinkDialog } from './link-dialog.tsx';
import { SharedLink } from './shared-link.tsx';
import * as styles from './team.css.ts';

function LinkCard({ link, onChange }: { link: InvitationLink; onChange: () => Promise<unknown> }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { locale } = useReportFormat();
  const [isRenaming, setRenaming] = useState(false);
  const { id, code, role, enabled, signUps, name = t('team:links.first') } = link;
  const { mutate: toggle, error } = useMutation({
    mutationFn: () => send(api, changeInvitationLinkCall, { id, enabled: !enabled }),
    onSuccess: onChange,
  });
  const facts = [
    [t('fields:label.affiliateCode'), code],
    [t('team:role'), t(`account.role.${role}`)],
    [t('team:links.signUps'), signUps.toLocaleString(locale)],
  ];

  return (
    <li className={styles.card} data-part="invitation-link">
      <h2 className={styles.heading}>
        <bdi>{name}</bdi>
      </h2>
      <dl className={styles.facts}>
        {facts.map(([term, value]) => (
          <div key={term}>
            <dt className={muted}>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {enabled ? (
        <SharedLink name={name} to={{ pathname: '/register', search: `affiliateCode=${code}` }} />
      ) : (
        <p className={muted}>{t('team:links.disabled')}</p>
      )}
      <FormFailure error={error} onRetry={() => toggle()} />
      <div className={styles.row}>
        <button type="button" className={button.secondary} onClick={() => setRenaming(true)}>
          {t('team:links.rename')}
        </button>
        <button type="button" className={button.secondary} onClick={() => toggle()}>
          {t(enabled ? 'team:links.disable' : 'team:links.enable')}
        </button>
      </div>
      {isRenaming && <LinkDialog link={link} onSaved={onChange} onClose={() => setRenaming(false)} />}
    </li>
  );
}

export function LinksPage(): ReactNode {
  const { t } = useTranslation();
  const [isAdding, setAdding] = useState(false);
  const { data: links, error, refetch } = useOwnQuery(invitationLinksCall, {});
  if (!links) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;

  return (
    <div className={report}>
      <p className={muted}>{t('agent:landing.steps.invite.text')}</p>
      <div>
        <button type="button" className={button.primary} onClick={() => setAdding(true)}>
          <Plus />
          {t('team:links.new')}
        </button>
      </div>
      {error && <ErrorState error={error} onRetry={refetch} />}
      <ul className={styles.cards}>
        {links.map((link) => (
          <LinkCard key={link.id} link={link} onChange={refetch} />
        ))}
      </ul>
      {isAdding && <LinkDialog onSaved={refetch} onClose={() => setAdding(false)} />}
    </div>
  );
}

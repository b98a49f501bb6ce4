import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import {
  changeInvitationLinkCall,
  createInvitationLinkCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { InvitationLink } from '../../../schemas/api/team.ts';
import { type DownlineRole, linkNameLength } from '../../../schemas/team.ts';
import { useApi } from '../../lib/api.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { RoleField, TeamForm } from './team-form.tsx';

interface Values {
  name: string;
  role: DownlineRole;
}

interface LinkDialogProps {
  /** The one to rename. Without it, a new one is made. */
  link?: InvitationLink;
  onSaved: () => Promise<unknown>;
  onClose: () => void;
}

export function LinkDialog({ link, onSaved, onClose }: LinkDialogProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const form = useForm<Values>({ defaultValues: { name: link?.name ?? '', role: 'member' } });
  const hint = t('team:links.nameHint', { max: linkNameLength });

  async function save({ name, role }: Values): Promise<void> {
    if (link) await send(api, changeInvitationLinkCall, { id: link.id, name });
    else await send(api, createInvitationLinkCall, { name, role });
    await onSaved();
    onClose();
  }

  return (
    <Dialog variant="card" title={t(link ? 'team:links.rename' : 'team:links.new')} onClose={onClose}>
      <TeamForm form={form} save={save} submitLabel={t('team:links.save')} fullText={t('team:links.full')}>
        <Field
          name="name"
          label={t('team:links.name')}
          hint={hint}
          required
          autoComplete="off"
          check={(name) =>
            Array.from(name).length > linkNameLength
              ? t('agent:application.tooLong', { max: linkNameLength })
              : undefined
          }
        />
        {!link && <RoleField />}
      </TeamForm>
    </Dialog>
  );
}

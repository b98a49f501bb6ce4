import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import {
  audiences,
  maxMessageLength,
  maxMessageTitleLength,
  maxNamedPlayers,
} from '../../../schemas/inbox.ts';
import type { Broadcast } from '../../../schemas/staff/broadcasts.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Field, SelectField } from '../../ui/field.tsx';
import { TextAreaField } from '../../ui/text-area-field.tsx';
import { useStaffAction } from '../lib/calls.ts';
import { ActionDialog } from '../ui/action-dialog.tsx';
import { note } from '../ui/console.css.ts';
import { fieldRow } from '../ui/editor.css.ts';
import { ScheduleField, always } from '../ui/schedule-field.tsx';
import { WordingField } from '../ui/wording-field.tsx';
import { BroadcastPreview } from './broadcast-preview.tsx';

const purposes = ['marketing', 'service'] as const;

interface Values extends Pick<Broadcast, 'title' | 'body' | 'link' | 'audience' | 'schedule'> {
  accounts: string;
  purpose: (typeof purposes)[number];
}

function namesIn(text: string): string[] {
  return text.split(/[\s,;]+/).filter(Boolean);
}

function Fields(): ReactNode {
  const { t } = useTranslation();
  const [title, body, link, audience] = useWatch<Values, ['title', 'body', 'link', 'audience']>({
    name: ['title', 'body', 'link', 'audience'],
  });
  return (
    <>
      <WordingField
        name="title"
        label={t('staff:inbox.subject')}
        required
        maxLength={maxMessageTitleLength}
      />
      <WordingField
        name="body"
        label={t('staff:inbox.body')}
        required
        kind="lines"
        maxLength={maxMessageLength}
      />
      <Field
        name="link"
        label={t('staff:inbox.many.link')}
        hint={t('staff:inbox.many.linkHint')}
        check={() => undefined}
      />
      <BroadcastPreview title={title} body={body} link={link.trim()} />
      <div className={fieldRow}>
        <SelectField
          name="audience"
          label={t('staff:inbox.many.to')}
          options={audiences.map((value) => ({ value, label: t(`staff:inbox.many.audience.${value}`) }))}
        />
        <SelectField
          name="purpose"
          label={t('staff:inbox.purpose')}
          hint={t('staff:inbox.purposeHint')}
          options={purposes.map((value) => ({ value, label: t(`staff:inbox.many.purpose.${value}`) }))}
        />
      </div>
      {audience === 'named' && (
        <TextAreaField
          name="accounts"
          label={t('staff:inbox.many.accounts')}
          required
          check={(text) =>
            namesIn(text).length > maxNamedPlayers
              ? t('staff:inbox.many.tooMany', { max: maxNamedPlayers })
              : undefined
          }
        />
      )}
      <ScheduleField name="schedule" />
      <p className={note}>{t('staff:inbox.many.scheduleNote')}</p>
    </>
  );
}

/** Writes a new message, or changes one that has not gone out. */
export function BroadcastDialog({
  row,
  onClose,
}: {
  row: Broadcast | undefined;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const save = useStaffAction('saveBroadcast');
  const { title = {}, body = {}, link = '', audience = 'all', schedule = always } = row ?? {};
  // Marketing unless staff say otherwise, since that is the mistake which does no harm.
  const purpose = row?.marketing === false ? 'service' : 'marketing';

  return (
    <ActionDialog<Values>
      large
      title={row ? t('staff:inbox.many.edit') : t('staff:inbox.many.new')}
      values={{ title, body, link, audience, schedule, purpose, accounts: row?.accounts.join('\n') ?? '' }}
      submit={t('staff:inbox.many.send')}
      run={({ purpose: chosen, accounts, ...draft }) =>
        save({
          ...draft,
          ...(row && { id: row.id, revision: row.revision }),
          accounts: draft.audience === 'named' ? namesIn(accounts) : [],
          marketing: chosen === 'marketing',
        })
      }
      done={t('staff:inbox.many.saved')}
      onClose={onClose}
    >
      <Fields />
    </ActionDialog>
  );
}

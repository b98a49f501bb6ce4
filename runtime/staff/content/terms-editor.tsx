import { type ReactNode, useState } from 'react';
import type { StaffReply } from '../../../schemas/staff/calls.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { useStaffAction, useStaffQuery } from '../lib/calls.ts';
import { ActionDialog, DialogButton } from '../ui/action-dialog.tsx';
import { HtmlPreview } from '../ui/html-preview.tsx';
import { Card, Loaded } from '../ui/layout.tsx';
import { WordingField, useWording } from '../ui/wording-field.tsx';

function TermsDialog({
  terms,
  onClose,
}: {
  terms: StaffReply<'termsInForce'>;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const publish = useStaffAction('publishTerms');
  // The version that the form opened with, so that a colleague's newer one is not replaced unseen.
  const [replaces] = useState(terms.version);
  return (
    <ActionDialog
      large
      title={t('staff:content.terms.edit')}
      values={{ body: terms.body }}
      submit={t('staff:content.terms.publish', { version: replaces + 1 })}
      run={({ body }) => publish({ replaces, body })}
      done={t('staff:content.terms.published')}
      onClose={onClose}
    >
      <WordingField name="body" label={t('staff:content.field.body')} kind="html" required />
    </ActionDialog>
  );
}

export function TermsEditor(): ReactNode {
  const { t } = useTranslation();
  const say = useWording();
  return (
    <Loaded query={useStaffQuery('termsInForce', {})}>
      {(terms) => (
        <Card
          title={
            terms.version
              ? t('staff:content.terms.version', { version: terms.version })
              : t('staff:content.terms.none')
          }
          actions={
            <DialogButton label={t('staff:content.terms.edit')} className={button.primary}>
              {(close) => <TermsDialog terms={terms} onClose={close} />}
            </DialogButton>
          }
        >
          {terms.version ? (
            <HtmlPreview html={say(terms.body)} />
          ) : (
            <p>{t('staff:content.terms.noneText')}</p>
          )}
        </Card>
      )}
    </Loaded>
  );
}

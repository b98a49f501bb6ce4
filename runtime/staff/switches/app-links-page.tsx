import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/translation.tsx';
import { Field } from '../../ui/field.tsx';
import { useStaffAction, useStaffQuery } from '../lib/calls.ts';
import { useBrand } from '../lib/staff.tsx';
import { ActionForm } from '../ui/action-form.tsx';
import { Card, Loaded, Page } from '../ui/layout.tsx';

export function AppLinksPage(): ReactNode {
  const { t } = useTranslation();
  const { id } = useBrand();
  const query = useStaffQuery('appLinks', {});
  const save = useStaffAction('setAppLinks');
  return (
    <Page title={t('staff:apps.title')} note={t('staff:apps.note')}>
      <Loaded query={query}>
        {(links) => (
          <Card title={t('staff:apps.own')}>
            <ActionForm key={id} values={links} submit={t('staff:save')} run={save} done={t('staff:saved')}>
              {(['ios', 'android'] as const).map((system) => (
                <Field
                  key={system}
                  name={system}
                  dir="ltr"
                  inputMode="url"
                  label={t(`staff:apps.${system}`)}
                  hint={t(`staff:apps.${system}Hint`)}
                />
              ))}
            </ActionForm>
          </Card>
        )}
      </Loaded>
    </Page>
  );
}

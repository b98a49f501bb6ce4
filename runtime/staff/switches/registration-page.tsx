import type { ReactNode } from 'react';
import { registrationFields } from '../../../schemas/accounts.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { ruleText } from '../../ui/field-messages.ts';
import type { Column } from '../../ui/report/columns.ts';
import { useStaffAction, useStaffQuery } from '../lib/calls.ts';
import { DialogButton } from '../ui/action-dialog.tsx';
import { Card, Loaded, Page } from '../ui/layout.tsx';
import { labelsFor } from '../ui/open-button.tsx';
import { Switch } from '../ui/switch.tsx';
import { WholeTable } from '../ui/whole-table.tsx';
import { RuleDialog, type RuleRow, ownPattern, ruleUse } from './rule-dialog.tsx';

const tones = { hidden: 'neutral', optional: 'success', required: 'warning' } as const;

export function RegistrationPage(): ReactNode {
  const { t } = useTranslation();
  const query = useStaffQuery('registrationRules', {});
  const setCaptcha = useStaffAction('setRegistrationCaptcha');
  const nameOf = ({ field }: RuleRow): string => t(`staff:field.${field}`);
  const edit = t('staff:registration.edit');
  const captcha = t('staff:registration.captcha');
  const columns: Column<RuleRow>[] = [
    { kind: 'text', header: t('staff:registration.field'), value: nameOf },
    {
      kind: 'status',
      header: t('staff:registration.use'),
      value: (rule) => t(`staff:registration.${ruleUse(rule)}`),
      tone: (rule) => tones[ruleUse(rule)],
    },
    { kind: 'text', header: t('staff:registration.rule'), value: (rule) => ruleText(t, rule) },
    { kind: 'id', header: t('staff:registration.pattern'), value: ownPattern },
    {
      kind: 'action',
      header: t('staff:actions'),
      cell: (rule) => (
        <DialogButton {...labelsFor(edit, nameOf(rule))}>
          {(close) => <RuleDialog rule={rule} onClose={close} />}
        </DialogButton>
      ),
    },
  ];

  return (
    <Page title={t('staff:registration.title')} note={t('staff:registration.note')}>
      <Loaded query={query}>
        {(rules) => (
          <>
            <Card
              title={captcha}
              note={t('staff:registration.captchaText')}
              actions={
                <Switch
                  label={captcha}
                  on={rules.captcha?.enabled ?? false}
                  onChange={(on) => setCaptcha({ on })}
                />
              }
            />
            <WholeTable
              title={t('staff:registration.fields')}
              columns={columns}
              rows={registrationFields.flatMap((field) => (rules[field] ? { ...rules[field], field } : []))}
              rowKey={(rule) => rule.field}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}

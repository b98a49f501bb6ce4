import type { ReactNode } from 'react';
import { useRegistrationRules } from '../../lib/registration-rules.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { ruleText } from '../../ui/field-messages.ts';
import { PasswordField } from '../../ui/field.tsx';

/** The form's `newPassword`. While the brand's rule is missing, the server alone checks it. */
export function NewPasswordField({ readOnly }: { readOnly?: boolean }): ReactNode {
  const { t } = useTranslation();
  const rule = useRegistrationRules().data?.password;
  return (
    <PasswordField
      name="newPassword"
      label={t('fields:label.newPassword')}
      autoComplete="new-password"
      required
      readOnly={readOnly}
      rule={rule}
      hint={rule && ruleText(t, rule)}
    />
  );
}

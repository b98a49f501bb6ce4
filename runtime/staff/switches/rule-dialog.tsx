import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { type FieldRule, type RegistrationField, fieldsAlwaysAsked } from '../../../schemas/accounts.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import { defaultPatterns, patternProblem } from '../../../schemas/rules/patterns.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { ruleText } from '../../ui/field-messages.ts';
import { Field, SelectField } from '../../ui/field.tsx';
import { useStaffAction } from '../lib/calls.ts';
import { ActionDialog } from '../ui/action-dialog.tsx';
import { WholeField } from '../ui/whole-field.tsx';
import { pair } from './switches.css.ts';

const uses = ['hidden', 'optional', 'required'] as const;
const longest = 255;
const longestPattern = 500;

export interface RuleRow extends FieldRule {
  field: RegistrationField;
}

interface RuleValues {
  use: (typeof uses)[number];
  minLength: string;
  maxLength: string;
  patternId: string;
  acceptedPattern: string;
}

export function ruleUse({ enabled, required }: FieldRule): RuleValues['use'] {
  if (!enabled) return 'hidden';
  return required ? 'required' : 'optional';
}

/** Empty where the rule has the pattern that comes with its message. */
export function ownPattern({ acceptedPattern, patternId }: FieldRule): string {
  return acceptedPattern === defaultPatterns[patternId] ? '' : acceptedPattern;
}

function RuleFields({ rule }: { rule: RuleRow }): ReactNode {
  const { t } = useTranslation();
  const values = useFormContext<RuleValues>().watch();
  const lengths = { minLength: Number(values.minLength) || 0, maxLength: Number(values.maxLength) || 0 };
  const offered = isOneOf(fieldsAlwaysAsked, rule.field) ? uses.slice(-1) : uses;

  function checkPattern(pattern: string): string | undefined {
    if (pattern.length > longestPattern) return t('staff:reason.tooLong', { max: longestPattern });
    const problem = patternProblem(pattern);
    return problem && t(`staff:registration.${problem}`);
  }

  return (
    <>
      <SelectField
        name="use"
        label={t('staff:registration.use')}
        options={offered.map((value) => ({ value, label: t(`staff:registration.${value}`) }))}
      />
      <div className={pair}>
        <WholeField name="minLength" label={t('staff:registration.min')} min={0} max={longest} />
        <WholeField
          name="maxLength"
          label={t('staff:registration.max')}
          min={Math.max(1, Math.min(lengths.minLength, longest))}
          max={longest}
        />
      </div>
      <SelectField
        name="patternId"
        label={t('staff:registration.rule')}
        hint={t('staff:registration.ruleHint')}
        options={defaultPatterns.map((_pattern, patternId) => ({
          value: String(patternId),
          label: ruleText(t, { ...rule, ...lengths, patternId }),
        }))}
      />
      <Field
        name="acceptedPattern"
        label={t('staff:registration.pattern')}
        hint={t('staff:registration.patternHint')}
        dir="ltr"
        check={checkPattern}
      />
    </>
  );
}

export function RuleDialog({ rule, onClose }: { rule: RuleRow; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const set = useStaffAction('setRegistrationRule');
  const values: RuleValues = {
    use: ruleUse(rule),
    minLength: String(rule.minLength),
    maxLength: String(rule.maxLength),
    patternId: String(rule.patternId),
    acceptedPattern: ownPattern(rule),
  };
  const save = ({ use, minLength, maxLength, patternId, acceptedPattern }: RuleValues): Promise<unknown> =>
    set({
      field: rule.field,
      use,
      minLength: Number(minLength),
      maxLength: Number(maxLength),
      patternId: Number(patternId),
      acceptedPattern: acceptedPattern.trim(),
    });

  return (
    <ActionDialog
      large
      title={t(`staff:field.${rule.field}`)}
      submit={t('staff:save')}
      values={values}
      run={save}
      done={t('staff:saved')}
      onClose={onClose}
    >
      <RuleFields rule={rule} />
    </ActionDialog>
  );
}

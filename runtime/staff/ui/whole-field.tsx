import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/translation.tsx';
import { Field, type FieldProps } from '../../ui/field.tsx';

interface WholeFieldProps extends Pick<FieldProps, 'name' | 'label' | 'hint' | 'required'> {
  min?: number;
  max: number;
}

/** A whole number, which the form holds as typed. */
export function WholeField({ min = 1, max, required = true, ...field }: WholeFieldProps): ReactNode {
  const { t } = useTranslation();
  const fits = (typed: string): boolean =>
    /^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max;
  return (
    <Field
      {...field}
      inputMode="numeric"
      required={required}
      check={(typed) => (fits(typed) ? undefined : t('staff:rewards.field.whole', { min, max }))}
    />
  );
}

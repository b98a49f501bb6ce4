import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray, useForm } from 'react-hook-form';
import { type ContractKind, type ContractTerms, maxTiers } from '../../../schemas/contracts.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { checkForm } from '../../ui/form-problems.ts';
import { Form, SubmitButton } from '../../ui/form.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import * as styles from './contracts.css.ts';
import { TermField } from './term-field.tsx';
import { termsOfKind } from './terms.tsx';
import { type TypedTerms, readTerms, typeTerms } from './typed-terms.ts';

interface TierEditorProps {
  kind: ContractKind;
  /** The terms that it opens with. */
  start: ContractTerms | undefined;
  ceiling: ContractTerms | undefined;
  busy: boolean;
  /** Gets any terms that can be read, whether or not they keep the rules. */
  onOffer: (terms: ContractTerms) => void;
  /** Stands above the button. */
  children: ReactNode;
}

function blankTerms(kind: ContractKind, ceiling: ContractTerms | undefined): ContractTerms {
  const tier = { validBet: '0', activeMembers: 0, rate: '' };
  if (kind !== 'realtime') return { tiers: [tier] };
  return { tiers: [{ ...tier, lossRate: '' }], singleBet: ceiling?.singleBet ?? '0' };
}

export function TierEditor({ kind, start, ceiling, busy, onOffer, children }: TierEditorProps): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const form = useForm<TypedTerms>({
    mode: 'onChange',
    defaultValues: typeTerms(start ?? blankTerms(kind, ceiling), format),
  });
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'tiers' });
  const hasTiers = kind !== 'realtime';

  async function submit(): Promise<void> {
    await checkForm(form);
    const terms = readTerms(kind, form.getValues(), format);
    if (terms) onOffer(terms);
  }

  function addTier(): void {
    const last = form.getValues('tiers').at(-1);
    if (last) append({ ...last, rate: '' });
  }

  function removeTier(index: number, from: HTMLButtonElement): void {
    // The button is about to go, and would take the focus with it.
    from.form?.querySelector<HTMLElement>('[type="submit"]')?.focus({ preventScroll: true });
    form.clearErrors();
    remove(index);
  }

  return (
    <Form form={form} deferChecks busy={busy} onSubmit={submit}>
      <p className={styles.note}>{t(hasTiers ? 'contracts:editor.hint' : 'contracts:about.realtime')}</p>
      {fields.map(({ id }, index) => (
        <fieldset key={id} className={styles.tier} data-part="tier">
          <legend className={styles.legend}>
            {hasTiers ? t('contracts:terms.tierNumber', { number: index + 1 }) : t('contracts:terms.title')}
          </legend>
          <div className={styles.tierFields}>
            {termsOfKind[kind].map((term) => (
              <TermField key={term} kind={kind} term={term} index={index} ceiling={ceiling} />
            ))}
          </div>
          {fields.length > 1 && (
            <button
              type="button"
              className={styles.removeTier}
              aria-label={t('contracts:editor.remove', { number: index + 1 })}
              onClick={({ currentTarget }) => removeTier(index, currentTarget)}
            >
              <Trash2 />
            </button>
          )}
        </fieldset>
      ))}
      {hasTiers && fields.length < maxTiers && (
        <button type="button" className={button.secondary} onClick={addTier}>
          <Plus />
          {t('contracts:editor.add')}
        </button>
      )}
      {children}
      <SubmitButton>{t('contracts:editor.send')}</SubmitButton>
    </Form>
  );
}

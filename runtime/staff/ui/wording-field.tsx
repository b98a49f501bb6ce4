import { type ChangeEvent, type ReactNode, useState } from 'react';
import { useController } from 'react-hook-form';
import { maxHtmlLength } from '../../../schemas/staff/limits.ts';
import type { Wording } from '../../../schemas/staff/wording.ts';
import { textIn } from '../../../schemas/text.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { FieldFrame } from '../../ui/field-frame.tsx';
import { useProblemText } from '../../ui/field-messages.ts';
import { box, input } from '../../ui/field.css.ts';
import { textArea } from '../../ui/text-area-field.css.ts';
import { staffLanguage } from '../lib/language.ts';
import { useBrand } from '../lib/staff.tsx';
import * as styles from './editor.css.ts';
import { HtmlPreview, removedIn } from './html-preview.tsx';
import { useKeepDraft } from './use-keep-draft.ts';

const names = new Intl.DisplayNames(staffLanguage.locale, { type: 'language' });

export function languageName(tag: string): string {
  return names.of(tag) ?? tag;
}

/** Picks the wording that the console shows in a list. */
export function useWording(): (wording: Wording) => string {
  const { defaultLanguage } = useBrand();
  return (wording) => textIn(wording, staffLanguage.tag, defaultLanguage);
}

interface LanguageChoiceProps {
  /** What the languages are of. */
  label: string;
  wording: Wording;
  value: string;
  onChange: (tag: string) => void;
}

/** The brand's languages. Those with no text yet have a broken outline. */
export function LanguageChoice({ label, wording, value, onChange }: LanguageChoiceProps): ReactNode {
  const { t } = useTranslation();
  const { languages } = useBrand();
  if (languages.length < 2) return null;
  return (
    <fieldset className={styles.languages} aria-label={t('staff:editor.languageOf', { label })}>
      {languages.map((tag) => (
        <button
          key={tag}
          type="button"
          className={styles.language}
          aria-pressed={tag === value}
          data-written={Boolean(wording[tag]?.trim())}
          onClick={() => onChange(tag)}
        >
          {languageName(tag)}
        </button>
      ))}
    </fieldset>
  );
}

interface WordingFieldProps {
  /** Its value in the form is a `Wording`; `{}` at first. */
  name: string;
  label: string;
  /** In the brand's default language, which the others fall back to. */
  required?: boolean;
  hint?: string;
  maxLength?: number;
  /** `html` shows a preview, and what saving will remove. */
  kind?: 'line' | 'lines' | 'html';
  /** For a form that has a preview of its own. */
  noPreview?: boolean;
}

/** A text in each of the brand's languages. */
export function WordingField(props: WordingFieldProps): ReactNode {
  const { name, label, required = false, kind = 'line', noPreview = false } = props;
  const { maxLength = kind === 'html' ? maxHtmlLength : 200 } = props;
  const { t } = useTranslation();
  const problemText = useProblemText();
  const { defaultLanguage } = useBrand();
  const [tag, setTag] = useState(defaultLanguage);
  const main = { language: languageName(defaultLanguage) };

  function validate(wording: Wording = {}): string | undefined {
    const written = Object.entries(wording).filter(([, text]) => text.trim());
    const [long] = written.find(([, text]) => text.length > maxLength) ?? [];
    if (long) return t('staff:editor.tooLong', { language: languageName(long), max: maxLength });
    const isNeeded = required || written.length > 0;
    return isNeeded && !wording[defaultLanguage]?.trim() ? t('staff:editor.writeIn', main) : undefined;
  }

  const { field, fieldState } = useController<Record<string, Wording>, string>({ name, rules: { validate } });
  useKeepDraft(kind === 'html' && fieldState.isDirty);
  const wording: Wording = typeof field.value === 'object' ? field.value : {};
  const problem = fieldState.error?.message;
  const text = wording[tag] ?? '';
  const removed = kind === 'html' ? [...new Set(Object.values(wording).flatMap(removedIn))] : [];
  const hint = props.hint ?? (kind === 'html' ? t('staff:editor.htmlHint') : undefined);
  const typing = {
    ...field,
    lang: tag,
    dir: 'auto',
    value: text,
    placeholder: tag === defaultLanguage ? undefined : t('staff:editor.fallsBack', main),
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      field.onChange({ ...wording, [tag]: target.value }),
  };

  return (
    <div>
      <FieldFrame label={label} required={required} hint={hint} error={problem && problemText(name, problem)}>
        {(control) => (
          <>
            <LanguageChoice label={label} wording={wording} value={tag} onChange={setTag} />
            <div className={box} data-invalid={Boolean(problem)}>
              {kind === 'line' ? (
                <input className={input} autoComplete="off" {...control} {...typing} />
              ) : (
                <textarea className={textArea} rows={kind === 'html' ? 8 : 3} {...control} {...typing} />
              )}
            </div>
          </>
        )}
      </FieldFrame>
      <div aria-live="polite">
        {removed.length > 0 && (
          <p className={styles.warning}>{t('staff:editor.willRemove', { list: removed.join(', ') })}</p>
        )}
      </div>
      {kind === 'html' && !noPreview && text.trim() && (
        <section className={styles.preview} aria-label={t('staff:editor.previewOf', { label })} lang={tag}>
          <HtmlPreview html={text} />
        </section>
      )}
    </div>
  );
}

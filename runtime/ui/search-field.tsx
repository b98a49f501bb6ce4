import { Search } from 'lucide-react';
import type { KeyboardEvent, ReactNode, Ref } from 'react';
import { useTranslation } from '../lib/translation.tsx';
import * as styles from './search-field.css.ts';

/** The most that the game list call takes. */
export const maxSearchLength = 100;

interface SearchFieldProps {
  placeholder: string;
  /** Where it is not games that are searched. */
  label?: string;
  /** Left out, the field keeps its own text, and with it whatever was typed before the app started. */
  value?: string;
  onChange?: (text: string) => void;
  onSubmit: (text: string) => void;
  /** Where the browser itself sends the form if it is submitted before the app starts. */
  action?: string;
  ref?: Ref<HTMLInputElement>;
}

/** The Enter that ends an input method's composition is not a submit. Safari marks it only by its key code. */
function ignoreComposingEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && (event.nativeEvent.isComposing || event.keyCode === 229))
    event.preventDefault();
}

export function SearchField({
  placeholder,
  label,
  value,
  onChange,
  onSubmit,
  action,
  ref,
}: SearchFieldProps): ReactNode {
  const { t } = useTranslation();
  return (
    <form
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the oldest supported browsers lack <search>
      role="search"
      action={action}
      className={styles.form}
      data-part="search"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(event.currentTarget.querySelector('input')?.value ?? '');
      }}
    >
      <input
        ref={ref}
        type="search"
        name="q"
        className={styles.input}
        aria-label={label ?? t('search.label')}
        placeholder={placeholder}
        value={value}
        maxLength={maxSearchLength}
        autoComplete="off"
        enterKeyHint="search"
        onChange={(event) => onChange?.(event.target.value)}
        onKeyDown={ignoreComposingEnter}
      />
      <button type="submit" className={styles.submit} aria-label={t('menu.search')}>
        <Search />
      </button>
    </form>
  );
}

import { useEffect } from 'react';
import { useTranslation } from '../../lib/translation.tsx';

/** Asks before Escape or a reload throws away what has been written. */
export function useKeepDraft(isUnsaved: boolean): void {
  const question = useTranslation().t('staff:editor.discard');
  useEffect(() => {
    if (!isUnsaved) return undefined;
    const listening = new AbortController();
    const askFirst = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !event.isComposing && !confirm(question)) event.preventDefault();
    };
    addEventListener('keydown', askFirst, { capture: true, signal: listening.signal });
    addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [isUnsaved, question]);
}

import type { ReactNode } from 'react';
import { smallButton } from './console.css.ts';

interface OpenButtonProps {
  label: string;
  /** Tells a screen reader which row's button this is. */
  about: string;
  onOpen: () => void;
}

/** Opens a row of a queue in a dialog. */
export function OpenButton({ label, about, onOpen }: OpenButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={smallButton}
      aria-haspopup="dialog"
      aria-label={`${label}: ${about}`}
      onClick={onOpen}
    >
      {label}
    </button>
  );
}

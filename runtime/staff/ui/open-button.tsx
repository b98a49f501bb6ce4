import type { ReactNode } from 'react';
import { smallButton } from './console.css.ts';

export interface ButtonLabels {
  label: string;
  /** Tells it from the same button in other rows. It must begin with the label. */
  fullLabel?: string;
}

export interface OpenButtonProps extends ButtonLabels {
  className?: string;
  onOpen: () => void;
}

export function labelsFor(label: string, subject: string): ButtonLabels {
  return { label, fullLabel: `${label}: ${subject}` };
}

/** Opens a dialog that something else holds. `DialogButton` holds its own. */
export function OpenButton({
  label,
  fullLabel,
  className = smallButton,
  onOpen,
}: OpenButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={className}
      aria-label={fullLabel}
      aria-haspopup="dialog"
      onClick={onOpen}
    >
      {label}
    </button>
  );
}

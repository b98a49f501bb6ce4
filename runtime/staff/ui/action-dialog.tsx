import { type ReactNode, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Dialog } from '../../ui/dialog.tsx';
import { ActionForm, type ActionFormProps } from './action-form.tsx';
import { smallButton, widePage } from './console.css.ts';

interface ActionDialogProps<Values extends FieldValues> extends Omit<ActionFormProps<Values>, 'onDone'> {
  title: string;
  /** For a form of many fields, or `wide` for two columns of them. */
  large?: boolean | 'wide';
  onClose: () => void;
}

/** Asks before one call, with any fields that it needs, and closes once it has worked. */
export function ActionDialog<Values extends FieldValues>(props: ActionDialogProps<Values>): ReactNode {
  const { title, large, onClose, ...form } = props;
  return (
    <Dialog title={title} variant={large === true ? 'sheet' : large || 'card'} onClose={onClose}>
      <div className={large === 'wide' ? widePage : undefined}>
        <ActionForm<Values> {...form} onDone={onClose} />
      </div>
    </Dialog>
  );
}

interface DialogButtonProps {
  label: string;
  /** Tells it from the same button in other rows. It must begin with the label. */
  fullLabel?: string;
  className?: string;
  children: (close: () => void) => ReactNode;
}

/** A button and the dialog that it opens. */
export function DialogButton({
  label,
  fullLabel,
  className = smallButton,
  children,
}: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={fullLabel}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {label}
      </button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

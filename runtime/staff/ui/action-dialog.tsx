import { type ReactNode, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Dialog } from '../../ui/dialog.tsx';
import { ActionForm, type ActionFormProps } from './action-form.tsx';
import { widePage } from './console.css.ts';
import { OpenButton, type OpenButtonProps } from './open-button.tsx';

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

interface DialogButtonProps extends Omit<OpenButtonProps, 'onOpen'> {
  children: (close: () => void) => ReactNode;
}

/** A button and the dialog that it opens. */
export function DialogButton({ children, ...button }: DialogButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <OpenButton {...button} onOpen={() => setOpen(true)} />
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

import { createContext } from 'react';
import { useRequired } from './use-required.ts';

export type DialogId =
  | 'notices'
  | 'announcements'
  | 'support'
  | 'consent'
  | 'login'
  | 'forcedChange'
  | 'register'
  | 'reset'
  | 'signOut'
  | 'realAccount';

export interface DialogProps {
  /** What the dialog is about: the notice to unfold, the game to show. */
  subject?: string | undefined;
  onClose: () => void;
}

type OpenDialog = (id: DialogId, subject?: string) => void;

export const OpenDialogContext = createContext<OpenDialog | undefined>(undefined);

/** Opens any feature's dialog without importing it. */
export function useOpenDialog(): OpenDialog {
  return useRequired(OpenDialogContext);
}

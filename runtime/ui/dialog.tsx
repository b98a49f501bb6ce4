import { type LucideIcon, X } from 'lucide-react';
import { type ReactNode, type RefObject, useEffect, useId, useLayoutEffect, useRef } from 'react';
import { useTranslation } from '../lib/translation.tsx';
import { button } from './button.css.ts';
import { DemoNotice } from './demo-notice.tsx';
import * as styles from './dialog.css.ts';
import { Written } from './written.tsx';

export interface DialogOptions {
  title: string;
  icon?: LucideIcon | undefined;
  onClose: () => void;
  /**
   * A `sheet` fills a phone's screen, a `card` never does, and a `drawer` slides in from the side. `wide` is a
   * sheet with room for two columns.
   */
  variant?: keyof typeof styles.variants;
  /** On top of the variant's. */
  className?: string;
  closeButton?: boolean;
  lockScroll?: boolean;
  /** Off unless asked for, so that a stray tap loses nothing. */
  closeOnCover?: boolean;
  children: ReactNode;
}

let scrollLocks = 0;

function useScrollLock(locked: boolean): void {
  useEffect(() => {
    if (!locked) return undefined;
    const { style, clientWidth } = document.documentElement;
    // The gutter keeps the page from shifting when its scroll bar goes.
    if (scrollLocks++ === 0)
      Object.assign(style, { overflow: 'hidden', scrollbarGutter: innerWidth > clientWidth ? 'stable' : '' });
    return () => {
      if (--scrollLocks === 0) Object.assign(style, { overflow: '', scrollbarGutter: '' });
    };
  }, [locked]);
}

/** The ref of a `<dialog>` that is modal for as long as it is rendered. */
export function useModal(lockScroll = true): RefObject<HTMLDialogElement | null> {
  const ref = useRef<HTMLDialogElement>(null);
  useScrollLock(lockScroll);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return ref;
}

/** Open for as long as it is rendered. The browser's own modal dialog traps the focus and gives it back. */
export function Dialog(options: DialogOptions): ReactNode {
  const { title, icon: Icon, onClose, variant = 'sheet', className = '', children } = options;
  const { closeButton = true, lockScroll = true, closeOnCover = false } = options;
  const { t } = useTranslation();
  const ref = useModal(lockScroll);
  const titleId = useId();

  useEffect(() => {
    const dialog = ref.current;
    if (!closeOnCover || !dialog) return undefined;
    // The content covers the whole element, so a click on the element itself is one on its backdrop.
    const onClick = (event: MouseEvent): void => {
      if (event.target === dialog) onClose();
    };
    dialog.addEventListener('click', onClick);
    return () => dialog.removeEventListener('click', onClick);
  }, [ref, closeOnCover, onClose]);

  useEffect(() => {
    const dialog = ref.current;
    // The browser's own Escape closes together all dialogs that opened with no press between them.
    const closeOnlyThis = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing) return;
      if (document.querySelectorAll('dialog[open]').length < 2) return;
      event.preventDefault();
      dialog?.close();
    };
    dialog?.addEventListener('keydown', closeOnlyThis);
    return () => dialog?.removeEventListener('keydown', closeOnlyThis);
  }, [ref]);

  return (
    <dialog
      ref={ref}
      className={`${styles.variants[variant]} ${className}`}
      aria-labelledby={titleId}
      // React hands on the event of a dialog inside this one, and one that was reopened at once is not closed.
      onClose={({ target, currentTarget }) => target === currentTarget && !currentTarget.open && onClose()}
      data-part="dialog"
    >
      {variant !== 'card' && <DemoNotice />}
      <div className={styles.head}>
        {Icon && <Icon className={styles.icon} />}
        <h2 id={titleId} className={styles.title}>
          <Written text={title} />
        </h2>
        {closeButton && (
          <button type="button" className={button.icon} aria-label={t('action.close')} onClick={onClose}>
            <X />
          </button>
        )}
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}

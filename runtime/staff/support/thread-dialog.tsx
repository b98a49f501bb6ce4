import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { maxReplyLength } from '../../../schemas/support.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { type ChatLine, ChatLog } from '../../ui/chat/chat-log.tsx';
import { note, sheet } from '../../ui/chat/chat.css.ts';
import { Composer } from '../../ui/chat/composer.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useErrorText } from '../../ui/states.tsx';
import { smallButton } from '../ui/console.css.ts';
import { useNotice } from '../ui/notices.tsx';
import { languageName } from '../ui/wording-field.tsx';
import { type Thread, Writer } from './queue-parts.tsx';
import * as styles from './support.css.ts';

interface ThreadDialogProps {
  title: string;
  thread: Thread;
  lines: readonly ChatLine[];
  /** Of the last attempt to read the thread. */
  error: unknown;
  /** A letter has paragraphs, so Enter starts a line in it. */
  isLetter?: boolean;
  reply: (text: string) => Promise<unknown>;
  putAside: () => Promise<unknown>;
  onClose: () => void;
}

/** A question, feedback or a chat, with a box for the reply. */
export function ThreadDialog(props: ThreadDialogProps): ReactNode {
  const { title, thread, lines, isLetter = false, reply, putAside, onClose } = props;
  const { t } = useTranslation();
  const errorText = useErrorText();
  const notice = useNotice();
  const closing = useMutation({
    mutationFn: putAside,
    onSuccess() {
      notice(t('staff:support.putAsideDone'));
      onClose();
    },
  });
  const error = closing.error ?? props.error;

  return (
    <Dialog title={title} className={sheet} onClose={onClose}>
      <div className={note}>
        <p className={styles.about}>
          <Writer thread={thread} /> · {languageName(thread.language)} ·{' '}
          {t(`staff:support.status.${thread.status}`)}
        </p>
        {thread.status === 'waiting' && (
          <button type="button" className={smallButton} onClick={() => closing.isPending || closing.mutate()}>
            {t('staff:support.putAside')}
          </button>
        )}
        {!thread.memberId && <p className={styles.caution}>{t('staff:support.visitorCaution')}</p>}
        {thread.isBlocked && <p className={styles.caution}>{t('staff:support.blockedCaution')}</p>}
        {Boolean(error) && (
          <p role="alert" className={styles.failure}>
            {errorText(error)}
          </p>
        )}
      </div>
      <ChatLog label={t('staff:support.log')} lines={lines} />
      <Composer
        label={t('staff:support.reply')}
        sendLabel={t('staff:support.send')}
        tooLong={t('staff:inbox.tooLong', { max: maxReplyLength })}
        maxLength={maxReplyLength}
        isLetter={isLetter}
        send={reply}
      />
    </Dialog>
  );
}

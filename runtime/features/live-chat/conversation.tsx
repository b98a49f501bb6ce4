import type { ReactNode } from 'react';
import { mayAccess } from '../../../schemas/rules/access.ts';
import { maxChatLength, visitorChatDays } from '../../../schemas/support.ts';
import { formatDateTime } from '../../lib/format.ts';
import { useSession } from '../../lib/session.ts';
import { useLanguage, useSite } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { ChatLog } from '../../ui/chat/chat-log.tsx';
import { note } from '../../ui/chat/chat.css.ts';
import { Composer } from '../../ui/chat/composer.tsx';
import { ErrorState, Loader } from '../../ui/states.tsx';
import * as styles from './chat.css.ts';
import { useConversation } from './use-conversation.ts';
import { Welcome } from './welcome.tsx';

function Talk({ memberId }: { memberId: number | string | undefined }): ReactNode {
  const { t } = useTranslation();
  const { name } = useSite();
  const { locale } = useLanguage();
  const { query, write, forget } = useConversation(memberId);
  const { data, error, refetch } = query;
  const isVisitor = memberId === undefined;
  const last = data?.at(-1);
  const waiting = isVisitor ? t('chat:waitingVisitor') : t('chat:waiting');

  return (
    <>
      {isVisitor && last && (
        <div className={note}>
          <p className={styles.noteText}>{t('chat:onDevice', { days: visitorChatDays })}</p>
          <button
            type="button"
            className={styles.noteAction}
            onClick={({ currentTarget }) => {
              currentTarget.closest('dialog')?.querySelector('textarea')?.focus();
              forget();
            }}
          >
            {t('chat:forget')}
          </button>
        </div>
      )}
      {!data && (
        <div className={styles.centre}>
          {error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />}
        </div>
      )}
      {data && !last && (
        <Welcome title={t('chat:welcome')} text={isVisitor ? t('chat:introVisitor') : t('chat:intro')} />
      )}
      {data && last && (
        <ChatLog
          label={t('chat:log')}
          lines={data.map(({ id, isFromStaff, text, sentAt }) => ({
            id,
            text,
            isOwn: !isFromStaff,
            author: isFromStaff ? name : t('chat:you'),
            time: (
              <time dateTime={sentAt}>
                {formatDateTime(sentAt, locale, {
                  day: 'numeric',
                  month: 'short',
                  hour: 'numeric',
                  minute: '2-digit',
                })}
              </time>
            ),
          }))}
        >
          {(error || !last.isFromStaff) && (
            <p className={styles.aside}>{error ? t('chat:offline') : waiting}</p>
          )}
        </ChatLog>
      )}
      <Composer
        label={t('chat:message')}
        sendLabel={t('chat:send')}
        tooLong={t('chat:tooLong', { max: maxChatLength })}
        maxLength={maxChatLength}
        send={write}
      />
    </>
  );
}

/** The built-in chat. A trial player writes as a visitor, and so does a member whose session has ended. */
export function Conversation(): ReactNode {
  const { member, role } = useSession();
  return <Talk memberId={mayAccess('member', role) ? member?.id : undefined} />;
}

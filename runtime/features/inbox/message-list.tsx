import { useMutation, useQueryClient } from '@tanstack/react-query';
import { CheckCheck, MailOpen } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import {
  deleteMessageCall,
  inboxMessagesCall,
  markMessagesReadCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { Inbox } from '../../../schemas/inbox.ts';
import { useApi } from '../../lib/api.ts';
import { usePageNumber } from '../../lib/params.ts';
import { send } from '../../lib/send.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { button } from '../../ui/button.css.ts';
import { Pager } from '../../ui/pager.tsx';
import { EmptyState, ErrorState, Loader, useErrorText } from '../../ui/states.tsx';
import * as styles from './inbox.css.ts';
import { Message } from './message.tsx';
import { useUnreadQuery } from './queries.ts';

type Action = { type: 'read' | 'delete'; id: number } | { type: 'readAll'; id?: undefined };

export function MessageList({ inbox, unread }: { inbox: Inbox; unread: number }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const errorText = useErrorText();
  const queryClient = useQueryClient();
  const { queryKey: unreadKey } = useUnreadQuery();
  const top = useRef<HTMLDivElement>(null);
  const { data, error, refetch } = useOwnQuery(inboxMessagesCall, { inbox, pageNo: usePageNumber() });

  const counted = useRef(unread);
  useEffect(() => {
    if (unread > counted.current) void refetch();
    counted.current = unread;
  }, [unread, refetch]);

  const action = useMutation({
    mutationFn: ({ type, id }: Action) =>
      type === 'delete'
        ? send(api, deleteMessageCall, { id })
        : send(api, markMessagesReadCall, { inbox, id }),
    async onSuccess(left, { type }) {
      queryClient.setQueryData(unreadKey, left);
      // The button that was pressed is about to go.
      if (type !== 'read') top.current?.focus({ preventScroll: true });
      await refetch();
    },
  });
  const outcomes = { read: '', readAll: t('inbox:markedAll'), delete: t('inbox:deleted') };

  return (
    <div ref={top} tabIndex={-1} className={styles.list}>
      <div className={styles.bar}>
        <output className={styles.outcome}>{action.isSuccess && outcomes[action.variables.type]}</output>
        {unread > 0 && (
          <button
            type="button"
            className={button.secondary}
            onClick={() => action.mutate({ type: 'readAll' })}
          >
            <CheckCheck />
            {t('inbox:markAll')}
          </button>
        )}
      </div>
      {action.isError && (
        <p role="alert" className={styles.failure}>
          {errorText(action.error)}
        </p>
      )}
      {!data && (error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />)}
      {data?.totalPages === 0 && (
        <EmptyState icon={MailOpen} title={t('inbox:empty.title')} text={t(`inbox:empty.${inbox}`)} />
      )}
      {data && data.messages.length > 0 && (
        <ul className={styles.list}>
          {data.messages.map((message) => (
            <Message
              key={message.id}
              message={message}
              onRead={() => action.mutate({ type: 'read', id: message.id })}
              onDelete={() => action.mutate({ type: 'delete', id: message.id })}
            />
          ))}
        </ul>
      )}
      {data && <Pager totalPages={data.totalPages} />}
    </div>
  );
}

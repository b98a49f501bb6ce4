import type { ReactNode } from 'react';
import type { QueuedChat } from '../../../schemas/staff/support.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Time } from '../../ui/report/cells.tsx';
import { useStaffAction, useStaffList, useStaffQuery } from '../lib/calls.ts';
import { Page } from '../ui/layout.tsx';
import { Queue } from '../ui/queue.tsx';
import { useThreadColumns, useThreadFilter, useThreadOpener, useWriterName } from './queue-parts.tsx';
import { ThreadDialog } from './thread-dialog.tsx';

const queueRefreshMs = 5000;
const chatRefreshMs = 3000;

function ChatDialog({ chat, onClose }: { chat: QueuedChat; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { id } = chat;
  const name = useWriterName()(chat);
  const { data, error } = useStaffQuery('chatTranscript', { id }, { refreshMs: chatRefreshMs });
  const reply = useStaffAction('replyInChat');
  const close = useStaffAction('closeChat');
  const { status = chat.status, messages = [] } = data ?? {};
  // The player's last, so that a retry is the same request even after its first try shows.
  const seen = messages.filter(({ isFromStaff }) => !isFromStaff).at(-1)?.id ?? 0;

  return (
    <ThreadDialog
      title={t('staff:support.chat.named', { name })}
      thread={{ ...chat, status }}
      error={error}
      lines={messages.map((message) => ({
        ...message,
        isOwn: message.isFromStaff,
        author: message.by ?? name,
        time: <Time instant={message.sentAt} />,
      }))}
      reply={(text) => reply({ id, seen, text })}
      putAside={() => close({ id, seen })}
      onClose={onClose}
    />
  );
}

export function ChatsPage(): ReactNode {
  const { t } = useTranslation();
  const columns = useThreadColumns<QueuedChat>({
    text: { header: t('staff:support.chat.last'), value: (row) => row.lastText },
    own: [{ kind: 'time', header: t('staff:support.chat.since'), value: (row) => row.since }],
  });
  const title = t('staff:support.chat.title');

  return (
    <Page title={title} note={t('staff:support.chat.note')}>
      <Queue
        title={title}
        {...useStaffList('chatQueue')}
        {...useThreadFilter()}
        columns={columns}
        rowKey={(row) => row.id}
        opener={useThreadOpener()}
        dialog={(row, close) => <ChatDialog chat={row} onClose={close} />}
        refreshMs={queueRefreshMs}
      />
    </Page>
  );
}

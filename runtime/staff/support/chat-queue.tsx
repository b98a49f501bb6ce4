import { type ReactNode, useState } from 'react';
import type { QueuedChat } from '../../../schemas/staff/support.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Time } from '../../ui/report/cells.tsx';
import { Report } from '../../ui/report/report.tsx';
import { useStaffAction, useStaffList, useStaffQuery } from '../lib/calls.ts';
import { OnBrand } from '../lib/staff.tsx';
import { useAcrossBrands } from '../ui/brand-columns.tsx';
import { Page } from '../ui/layout.tsx';
import { useQueueColumns, useQueueFilter, useWriterName } from './queue-parts.tsx';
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
  // Kept here, since a row leaves the queue as soon as it has a reply.
  const [opened, setOpened] = useState<QueuedChat>();
  const { brandOf } = useAcrossBrands<QueuedChat>();
  const columns = useQueueColumns<QueuedChat>({
    text: { header: t('staff:support.chat.last'), value: (row) => row.lastText },
    own: [{ kind: 'time', header: t('staff:support.chat.since'), value: (row) => row.since }],
    onOpen: setOpened,
  });
  const title = t('staff:support.chat.title');

  return (
    <Page title={title} note={t('staff:support.chat.note')}>
      <Report
        title={title}
        {...useStaffList('chatQueue')}
        {...useQueueFilter()}
        columns={columns}
        rowKey={(row) => row.id}
        brandOf={brandOf}
        refreshMs={queueRefreshMs}
      />
      {opened && (
        <OnBrand id={opened.brand}>
          <ChatDialog chat={opened} onClose={() => setOpened(undefined)} />
        </OnBrand>
      )}
    </Page>
  );
}

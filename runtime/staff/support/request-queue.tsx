import type { ReactNode } from 'react';
import type { QueuedRequest } from '../../../schemas/staff/support.ts';
import type { RequestKind } from '../../../schemas/support.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Time } from '../../ui/report/cells.tsx';
import { useStaffAction, useStaffList, useStaffQuery } from '../lib/calls.ts';
import { Page } from '../ui/layout.tsx';
import { Queue } from '../ui/queue.tsx';
import { useThreadColumns, useThreadFilter, useThreadOpener } from './queue-parts.tsx';
import { ThreadDialog } from './thread-dialog.tsx';

const refreshMs = 10_000;

function RequestDialog({ listed, onClose }: { listed: QueuedRequest; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { id } = listed;
  const { data: request = listed, error, refetch } = useStaffQuery('supportRequest', { id }, { refreshMs });
  const reply = useStaffAction('replyToRequest');
  const close = useStaffAction('closeRequest');
  const { kind, type, player, content, sentAt, replies } = request;
  const written = [{ id: 0, by: player, text: content, sentAt }, ...replies];

  return (
    <ThreadDialog
      isLetter
      title={t(`staff:support.${kind}.named`, { type: t(`feedback:types.${type}`) })}
      thread={request}
      error={error}
      lines={written.map((line) => ({
        ...line,
        isOwn: line.id > 0,
        author: line.by,
        time: <Time instant={line.sentAt} />,
      }))}
      // A refusal may point to a colleague's reply, which must then show.
      reply={(text) => reply({ id, seenReplies: replies.length, text }).finally(() => void refetch())}
      putAside={() => close({ id })}
      onClose={onClose}
    />
  );
}

function RequestQueue({ kind }: { kind: RequestKind }): ReactNode {
  const { t } = useTranslation();
  const { filter, ...queue } = useThreadFilter();
  const columns = useThreadColumns<QueuedRequest>({
    text: { header: t(`staff:support.${kind}.one`), value: (row) => row.content },
    own: [
      { kind: 'text', header: t('feedback:type'), value: (row) => t(`feedback:types.${row.type}`) },
      { kind: 'time', header: t('staff:support.sent'), value: (row) => row.sentAt },
      {
        kind: 'text',
        header: t('staff:support.replies'),
        only: 'export',
        value: (row) => row.replies.map(({ by, text }) => `${by}: ${text}`).join('\n'),
      },
    ],
  });
  const title = t(`staff:support.${kind}.title`);

  return (
    <Page title={title} note={t(`staff:support.${kind}.note`)}>
      <Queue
        title={title}
        {...useStaffList('supportQueue')}
        {...queue}
        filter={{ ...filter, kind }}
        columns={columns}
        rowKey={(row) => row.id}
        opener={useThreadOpener()}
        dialog={(row, close) => <RequestDialog listed={row} onClose={close} />}
        refreshMs={refreshMs}
      />
    </Page>
  );
}

export function QuestionsPage(): ReactNode {
  return <RequestQueue kind="question" />;
}

export function FeedbackPage(): ReactNode {
  return <RequestQueue kind="feedback" />;
}

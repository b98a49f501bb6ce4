// What the queues of questions, feedback and chats share.
import { Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { type SupportStatus, supportStatuses } from '../../../schemas/support.ts';
import { supportTones } from '../../lib/support-tones.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { PlayerLink, useAcrossBrands } from '../ui/brand-columns.tsx';
import type { ButtonLabels } from '../ui/open-button.tsx';
import { type QueueFilter, useQueueFilter } from '../ui/queue-filter.tsx';
import { languageName } from '../ui/wording-field.tsx';
import { excerpt } from './support.css.ts';

/** A row of any of the queues. A visitor has no `memberId`. */
export interface Thread {
  id: number;
  brand: string;
  memberId?: number;
  player?: string;
  language: string;
  isBlocked: boolean;
  status: SupportStatus;
}

interface ThreadFilter extends QueueFilter<SupportStatus> {
  empty: { icon: LucideIcon; title: string; text: string };
}

export function useThreadFilter(): ThreadFilter {
  const { t } = useTranslation();
  const { filter, controls } = useQueueFilter<SupportStatus>({
    choices: [...supportStatuses, 'all'],
    usual: 'waiting',
    labelOf: (choice) => t(`staff:support.status.${choice}`),
    search: { label: t('table:search'), param: 'q', placeholder: t('staff:support.searchHint') },
  });
  const emptiness = filter.status === 'waiting' && !filter.search ? 'clear' : 'none';
  return {
    filter,
    controls,
    empty: { icon: Inbox, title: t(`staff:support.${emptiness}`), text: t(`staff:support.${emptiness}Text`) },
  };
}

export function useWriterName(): (thread: Thread) => string {
  const { t } = useTranslation();
  return ({ id, player }) => player ?? t('staff:support.visitor', { id });
}

export function Writer({ thread }: { thread: Thread }): ReactNode {
  const name = useWriterName()(thread);
  return thread.memberId ? <PlayerLink brand={thread.brand} id={thread.memberId} account={name} /> : name;
}

interface ThreadColumns<Row> {
  own: Column<Row>[];
  text: { header: string; value: (row: Row) => string };
}

export function useThreadColumns<Row extends Thread>({ own, text }: ThreadColumns<Row>): Column<Row>[] {
  const { t } = useTranslation();
  const nameOf = useWriterName();
  const { brandColumn } = useAcrossBrands<Row>();
  return [
    { kind: 'text', header: t('staff:support.from'), value: nameOf, cell: (row) => <Writer thread={row} /> },
    ...brandColumn,
    {
      kind: 'text',
      ...text,
      cell: (row) => (
        <span className={excerpt} dir="auto">
          {text.value(row)}
        </span>
      ),
    },
    ...own,
    { kind: 'text', header: t('staff:support.language'), value: (row) => languageName(row.language) },
    {
      kind: 'status',
      header: t('staff:status'),
      value: (row) => t(`staff:support.status.${row.status}`),
      tone: (row) => supportTones[row.status],
    },
  ];
}

export function useThreadOpener(): (thread: Thread) => ButtonLabels {
  const { t } = useTranslation();
  const nameOf = useWriterName();
  return (thread) => ({
    label: t('staff:support.open'),
    fullLabel: t('staff:support.openNamed', { name: nameOf(thread) }),
  });
}

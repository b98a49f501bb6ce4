// What the queues of questions, feedback and chats share.
import { Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DayRange } from '../../../schemas/rules/days.ts';
import { type SupportStatus, supportStatuses } from '../../../schemas/support.ts';
import { useParam } from '../../lib/params.ts';
import { supportTones } from '../../lib/support-tones.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice } from '../../ui/report/address.ts';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { ChoiceFilter, TextFilter } from '../../ui/report/filters.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import { PlayerLink, useAcrossBrands } from '../ui/brand-columns.tsx';
import { smallButton } from '../ui/console.css.ts';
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

const choices = [...supportStatuses, 'all'] as const;

interface QueueFilter {
  filter: DayRange & { status: SupportStatus | undefined; search: string | undefined };
  controls: ReactNode;
  empty: { icon: LucideIcon; title: string; text: string };
}

export function useQueueFilter(): QueueFilter {
  const { t } = useTranslation();
  const days = useDays('all');
  const status = useChoice('status', choices) ?? 'waiting';
  const search = useParam('q');
  const emptiness = status === 'waiting' && !search ? 'clear' : 'none';
  return {
    filter: { ...days.range, search, status: status === 'all' ? undefined : status },
    controls: (
      <>
        <ChoiceFilter
          label={t('staff:status')}
          param="status"
          value={status}
          all={false}
          options={choices.map((value) => ({ value, label: t(`staff:support.status.${value}`) }))}
        />
        <TextFilter label={t('table:search')} param="q" placeholder={t('staff:support.searchHint')} />
        <DateFilter days={days} />
      </>
    ),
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

interface QueueColumns<Row> {
  own: Column<Row>[];
  text: { header: string; value: (row: Row) => string };
  onOpen: (row: Row) => void;
}

export function useQueueColumns<Row extends Thread>({ own, text, onOpen }: QueueColumns<Row>): Column<Row>[] {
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
    {
      kind: 'action',
      header: t('staff:actions'),
      cell: (row) => (
        <button
          type="button"
          className={smallButton}
          aria-label={t('staff:support.openNamed', { name: nameOf(row) })}
          aria-haspopup="dialog"
          onClick={() => onOpen(row)}
        >
          {t('staff:support.open')}
        </button>
      ),
    },
  ];
}

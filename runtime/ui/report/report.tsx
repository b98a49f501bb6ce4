import { type QueryKey, useQuery } from '@tanstack/react-query';
import { ChevronsLeft, type LucideIcon } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { type ListPage, defaultPageSize, maxPageSize } from '../../../schemas/lists.ts';
import { usePageNumber } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../button.css.ts';
import { EmptyState, ErrorState, Loader } from '../states.tsx';
import { useSetParams } from './address.ts';
import { ExportButtons } from './export-buttons.tsx';
import { filters } from './filters.css.ts';
import { useReportFormat } from './format.ts';
import { ReportPager } from './report-pager.tsx';
import * as styles from './report.css.ts';
import { Table, type TableProps } from './table.tsx';
import { ColumnTotals } from './totals.tsx';

/** A reply that has `rows`, and perhaps `totals`. */
type Reply<Row, Totals, Whole> = ListPage<Row, Totals> & Whole;

export interface ReportProps<Filter, Row, Totals, Whole> extends Omit<TableProps<Row, Totals>, 'rows'> {
  /** The call's name, and whose rows they are. The filter and the page are added to it. */
  queryKey: QueryKey;
  /** The request, but for its page. */
  filter: Filter;
  load: (request: Filter & { page: number; pageSize: number }) => Promise<Reply<Row, Totals, Whole>>;
  /** `DateFilter`, `ChoiceFilter` and `TextFilter`. As a function, it may take its options from the reply. */
  controls?: ReactNode | ((reply: Whole | undefined) => ReactNode);
  /** Stands between the totals and the table: a chart, say. */
  summary?: (reply: Whole) => ReactNode;
  /** Says how to read the figures. */
  footnote?: string;
  empty: { icon: LucideIcon; title: string; text: string };
  /** For a queue, which others add to. */
  refreshMs?: number;
}

function fileNameOf(title: string, filter: object): string {
  const days = 'from' in filter && 'to' in filter ? [filter.from, filter.to] : [];
  return [title, ...new Set(days.filter((day) => typeof day === 'string'))].join(' ');
}

/** A list from the server, with its filters, totals, table, pager and export. */
export function Report<Filter extends object, Row, Totals, Whole>(
  props: ReportProps<Filter, Row, Totals, Whole>,
): ReactNode {
  const {
    title,
    queryKey,
    filter,
    load,
    columns,
    rowKey,
    brandOf,
    controls,
    summary,
    footnote,
    empty,
    refreshMs,
  } = props;
  const { t } = useTranslation();
  const { timeZone } = useReportFormat();
  const page = usePageNumber();
  const setParams = useSetParams();
  const top = useRef<HTMLDivElement>(null);
  const subject = JSON.stringify(queryKey);
  const { data, error, refetch, isPlaceholderData } = useQuery<Reply<Row, Totals, Whole>>({
    queryKey: [...queryKey, filter, page],
    queryFn: () => load({ ...filter, page, pageSize: defaultPageSize }),
    staleTime: 0,
    refetchInterval: refreshMs ?? false,
    meta: { subject },
    // The last rows stay while another page or filter loads, but never under another member's or brand's name.
    placeholderData: (last, lastQuery) => (lastQuery?.meta?.subject === subject ? last : undefined),
  });

  function turnTo(next: number): void {
    setParams({ page: next > 1 ? String(next) : undefined });
    top.current?.scrollIntoView({ block: 'nearest' });
  }

  function results(reply: Reply<Row, Totals, Whole>): ReactNode {
    if (reply.rows.length === 0 && page === 1) return <EmptyState {...empty} />;
    if (reply.rows.length === 0) {
      return (
        <EmptyState icon={ChevronsLeft} title={t('table:pager.beyond')} text={t('table:pager.beyondText')}>
          <button type="button" className={button.secondary} onClick={() => turnTo(1)}>
            {t('table:pager.first')}
          </button>
        </EmptyState>
      );
    }
    return (
      <>
        {reply.totals !== undefined && <ColumnTotals columns={columns} totals={reply.totals} />}
        {summary?.(reply)}
        <div ref={top} className={styles.toolbar}>
          <p className={styles.zone}>{brandOf ? t('table:brandZones') : t('table:zone', { timeZone })}</p>
          <ExportButtons
            key={JSON.stringify(filter)}
            fileName={fileNameOf(title, filter)}
            columns={columns}
            brandOf={brandOf}
            loadAll={() => load({ ...filter, page: 1, pageSize: maxPageSize })}
          />
        </div>
        <Table title={title} columns={columns} rows={reply.rows} rowKey={rowKey} brandOf={brandOf} />
        <ReportPager page={page} hasMore={reply.hasMore} onTurn={turnTo} />
        {footnote && <p className={styles.note}>{footnote}</p>}
      </>
    );
  }

  return (
    <div className={styles.report} data-part="report">
      {controls && (
        <div className={filters}>{typeof controls === 'function' ? controls(data) : controls}</div>
      )}
      {error && <ErrorState error={error} onRetry={refetch} />}
      {!data && !error && (
        <div className={styles.waiting}>
          <Loader />
        </div>
      )}
      {data && (
        <div className={styles.results} aria-busy={isPlaceholderData}>
          {results(data)}
        </div>
      )}
    </div>
  );
}

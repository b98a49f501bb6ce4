import type { ReactNode } from 'react';
import { useTranslation } from '../../lib/translation.tsx';
import { Money } from './cells.tsx';
import { type Column, type FigureColumn, isFigure } from './columns.ts';
import { useReportFormat } from './format.ts';
import * as styles from './report.css.ts';

/** A few headline figures, side by side. */
export function Figures({
  label,
  figures,
}: {
  label: string;
  figures: readonly { name: string; figure: ReactNode }[];
}): ReactNode {
  if (figures.length === 0) return null;
  return (
    <section aria-label={label} data-part="totals">
      <dl className={styles.figures}>
        {figures.map(({ name, figure }) => (
          <div key={name} className={styles.tile}>
            <dt className={styles.note}>{name}</dt>
            <dd className={styles.total}>{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

interface TotalsProps<Row, Totals> {
  columns: readonly Column<Row, Totals>[];
  totals: Totals;
  /** For a list that has no pages. */
  label?: string;
}

export function ColumnTotals<Row, Totals>({ columns, totals, label }: TotalsProps<Row, Totals>): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();

  function totalOf(column: FigureColumn<Row, Totals>): ReactNode {
    if (column.kind === 'count') return column.total?.(totals)?.toLocaleString(locale);
    const amount = column.total?.(totals);
    return amount && <Money amount={amount} signed={column.signed} />;
  }

  const figures = columns.flatMap((column) => {
    const figure = isFigure(column) && column.only !== 'export' && totalOf(column);
    return figure ? { name: column.header, figure } : [];
  });
  return <Figures label={label ?? t('table:totals')} figures={figures} />;
}

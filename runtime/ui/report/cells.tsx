import type { ReactNode } from 'react';
import { toUnits } from '../../../schemas/rules/money.ts';
import { muted } from '../common.css.ts';
import * as styles from './cells.css.ts';
import type { Column, Tone } from './columns.ts';
import { type ReportFormat, dayText, moneyText, timeText, useReportFormat } from './format.ts';

/** An amount with every unit. `signed` marks a gain with a plus, and colours gain and loss. */
export function Money({
  amount,
  signed = false,
}: {
  amount: string;
  signed?: boolean | undefined;
}): ReactNode {
  const text = moneyText(amount, useReportFormat());
  const units = signed ? toUnits(amount) : undefined;
  if (!units) return <bdi className={styles.figure}>{text}</bdi>;
  if (units < 0n) return <bdi className={styles.loss}>{text}</bdi>;
  // Arabic's amounts open with a direction mark, and its minus stands after that.
  const gain = text.startsWith('\u200F') ? `\u200F\u200E+${text.slice(1)}` : `+${text}`;
  return <bdi className={styles.gain}>{gain}</bdi>;
}

export function Time({ instant }: { instant: string }): ReactNode {
  return <time dateTime={instant}>{timeText(instant, useReportFormat())}</time>;
}

export function StatusBadge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return <span className={styles.badge[tone]}>{children}</span>;
}

/** For a custom cell: a name, with a detail under it. */
export function TwoLines({ first, second }: { first: ReactNode; second: ReactNode }): ReactNode {
  return (
    <>
      <bdi>{first}</bdi>
      <span className={styles.detail}>{second}</span>
    </>
  );
}

function contentOf<Row, Totals>(column: Column<Row, Totals>, row: Row, format: ReportFormat): ReactNode {
  if (column.kind === 'action') return undefined;
  if (column.kind === 'count') return column.value(row)?.toLocaleString(format.locale);
  const value = column.value(row);
  if (!value) return undefined;
  if (column.kind === 'money') return <Money amount={value} signed={column.signed} />;
  if (column.kind === 'status') return <StatusBadge tone={column.tone(row)}>{value}</StatusBadge>;
  if (column.kind === 'text') return <bdi>{value}</bdi>;
  if (column.kind === 'id')
    return (
      <span dir="ltr" className={styles.id}>
        {value}
      </span>
    );
  return column.kind === 'time' ? (
    <Time instant={value} />
  ) : (
    <time dateTime={value}>{dayText(value, format)}</time>
  );
}

export function Cell<Row, Totals>({ column, row }: { column: Column<Row, Totals>; row: Row }): ReactNode {
  const format = useReportFormat();
  if (column.cell) return column.cell(row);
  return (
    contentOf(column, row, format) ?? (
      <span className={muted} data-empty>
        –
      </span>
    )
  );
}

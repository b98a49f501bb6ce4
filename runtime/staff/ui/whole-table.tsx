import type { ReactNode } from 'react';
import { ExportButtons } from '../../ui/report/export-buttons.tsx';
import { report, toolbar } from '../../ui/report/report.css.ts';
import { Table, type TableProps } from '../../ui/report/table.tsx';

interface WholeTableProps<Row, Totals> extends TableProps<Row, Totals> {
  /** For the export's last line. */
  totals?: Totals;
  /** Without its extension. The title by default. */
  fileName?: string;
}

/** A table whose rows are all at hand, with its export. For a list in pages, use `Report`. */
export function WholeTable<Row, Totals>(props: WholeTableProps<Row, Totals>): ReactNode {
  const { totals, fileName = props.title, ...table } = props;
  const { columns, rows, brandOf } = table;
  return (
    <div className={report}>
      <Table {...table} />
      <div className={toolbar}>
        <ExportButtons<Row, Totals>
          fileName={fileName}
          columns={columns}
          brandOf={brandOf}
          loadAll={() => Promise.resolve({ rows: [...rows], hasMore: false, totals })}
        />
      </div>
    </div>
  );
}

import { type ReactNode, useState } from 'react';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { Report, type ReportProps } from '../../ui/report/report.tsx';
import { OnBrand } from '../lib/staff.tsx';
import { useAcrossBrands } from './brand-columns.tsx';
import { type ButtonLabels, OpenButton } from './open-button.tsx';

interface QueueProps<Filter, Row, Totals, Whole> extends Omit<
  ReportProps<Filter, Row, Totals, Whole>,
  'brandOf'
> {
  /** The button at a row's end, or false for a row that the reader may not open. */
  opener: (row: Row) => ButtonLabels | false;
  /** It stands on the row's own brand. */
  dialog: (row: Row, close: () => void) => ReactNode;
}

/** A `Report` of one brand or of all, whose rows open in a dialog. */
export function Queue<Filter extends object, Row extends { brand: string }, Totals, Whole>(
  props: QueueProps<Filter, Row, Totals, Whole>,
): ReactNode {
  const { columns, opener, dialog, ...report } = props;
  const { t } = useTranslation();
  const { brandOf } = useAcrossBrands<Row>();
  // Held here, so that the dialog stays when a reply or a colleague's decision takes its row away.
  const [opened, setOpened] = useState<Row>();
  const buttons: Column<Row, Totals> = {
    kind: 'action',
    header: t('staff:actions'),
    cell(row) {
      const labels = opener(row);
      return labels && <OpenButton {...labels} onOpen={() => setOpened(row)} />;
    },
  };

  return (
    <>
      <Report<Filter, Row, Totals, Whole> {...report} columns={[...columns, buttons]} brandOf={brandOf} />
      {opened && <OnBrand id={opened.brand}>{dialog(opened, () => setOpened(undefined))}</OnBrand>}
    </>
  );
}

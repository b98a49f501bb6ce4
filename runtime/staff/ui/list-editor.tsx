import type { UseQueryResult } from '@tanstack/react-query';
import { FilePlus } from 'lucide-react';
import { type Key, type ReactNode, useState } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { stack } from '../../ui/common.css.ts';
import type { Column } from '../../ui/report/columns.ts';
import { EmptyState } from '../../ui/states.tsx';
import { ActionDialog } from './action-dialog.tsx';
import { actions } from './console.css.ts';
import { Loaded } from './layout.tsx';
import { OpenButton } from './open-button.tsx';
import { WholeTable } from './whole-table.tsx';

interface ListEditorProps<Row, Values extends FieldValues> {
  /** Names the table. */
  title: string;
  /** The button for a new row, and the title of its form: "New mission". */
  newLabel: string;
  /** What the list is for, said while it is empty. */
  emptyText: string;
  query: UseQueryResult<Row[]>;
  columns: readonly Column<Row>[];
  rowKey: (row: Row) => Key;
  nameOf: (row: Row) => string;
  /** The form's first values. Here and below, a new row is undefined. */
  valuesOf: (row: Row | undefined) => DefaultValues<Values> & Values;
  fields: (row: Row | undefined) => ReactNode;
  /** It gets the row as it was when the form opened, so its revision tells of a colleague's change since. */
  save: (values: Values, row: Row | undefined) => Promise<unknown>;
  /** Without it, no row can be deleted. */
  remove?: ((row: Row) => Promise<unknown>) | undefined;
  /** More buttons in a row. */
  rowActions?: (row: Row) => ReactNode;
  /** For a form with a preview beside it. */
  wide?: boolean;
}

type Task<Row> = { kind: 'edit'; row: Row | undefined } | { kind: 'delete'; row: Row };

/** A table whose rows staff add, edit, and delete after a question. */
export function ListEditor<Row, Values extends FieldValues>(props: ListEditorProps<Row, Values>): ReactNode {
  const { title, newLabel, emptyText, query, columns, rowKey, nameOf, remove, rowActions } = props;
  const { t } = useTranslation();
  const [task, setTask] = useState<Task<Row>>();
  const close = (): void => setTask(undefined);

  const rowButton = (kind: 'edit' | 'delete', row: Row): ReactNode => (
    <OpenButton
      label={t(`staff:editor.${kind}`)}
      fullLabel={t(`staff:editor.${kind}Named`, { name: nameOf(row) })}
      onOpen={() => setTask({ kind, row })}
    />
  );
  const buttons: Column<Row> = {
    kind: 'action',
    header: t('staff:actions'),
    cell: (row) => (
      <div className={actions}>
        {rowActions?.(row)}
        {rowButton('edit', row)}
        {remove && rowButton('delete', row)}
      </div>
    ),
  };

  return (
    <div className={stack}>
      <div className={actions}>
        <OpenButton
          label={newLabel}
          className={button.primary}
          onOpen={() => setTask({ kind: 'edit', row: undefined })}
        />
      </div>
      <Loaded query={query}>
        {(rows) =>
          rows.length > 0 ? (
            <WholeTable title={title} columns={[...columns, buttons]} rows={rows} rowKey={rowKey} />
          ) : (
            <EmptyState icon={FilePlus} title={t('staff:editor.empty')} text={emptyText} />
          )
        }
      </Loaded>
      {task?.kind === 'edit' && (
        <ActionDialog<Values>
          large={props.wide ? 'wide' : true}
          title={task.row ? t('staff:editor.editNamed', { name: nameOf(task.row) }) : newLabel}
          values={props.valuesOf(task.row)}
          submit={t('staff:save')}
          run={(values) => props.save(values, task.row)}
          done={t('staff:saved')}
          onClose={close}
        >
          {props.fields(task.row)}
        </ActionDialog>
      )}
      {task?.kind === 'delete' && remove && (
        <ActionDialog
          title={t('staff:editor.deleteNamed', { name: nameOf(task.row) })}
          values={{}}
          submit={t('staff:editor.delete')}
          run={() => remove(task.row)}
          done={t('staff:editor.deleted')}
          onClose={close}
        >
          <p>{t('staff:editor.deleteText')}</p>
        </ActionDialog>
      )}
    </div>
  );
}

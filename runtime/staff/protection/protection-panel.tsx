import type { ReactNode } from 'react';
import type { Limit } from '../../../schemas/api/protection.ts';
import type { BlockRow } from '../../../schemas/staff/protection.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { muted, stack } from '../../ui/common.css.ts';
import type { Column } from '../../ui/report/columns.ts';
import { moneyText, timeText, useReportFormat } from '../../ui/report/format.ts';
import { useStaffQuery } from '../lib/calls.ts';
import { useMay } from '../lib/staff.tsx';
import type { PanelProps } from '../players/panels.ts';
import { DialogButton } from '../ui/action-dialog.tsx';
import { Card, Loaded } from '../ui/layout.tsx';
import { labelsFor } from '../ui/open-button.tsx';
import { WholeTable } from '../ui/whole-table.tsx';
import { useBlockColumns } from './block-columns.ts';
import { BreakDialog, LowerLimitDialog, ReopenDialog } from './protection-dialogs.tsx';

function Blocks({ memberId, blocks }: { memberId: number; blocks: BlockRow[] }): ReactNode {
  const { t } = useTranslation();
  const may = useMay();
  const columns = useBlockColumns();
  return (
    <Card
      title={t('staff:protection.breaks')}
      note={blocks.some(({ reason }) => reason === 'id-match') && t('staff:protection.idMatchText')}
      actions={
        may('imposeBreak') && (
          <DialogButton label={t('staff:protection.impose')}>
            {(close) => <BreakDialog memberId={memberId} onClose={close} />}
          </DialogButton>
        )
      }
    >
      {blocks.length > 0 ? (
        <WholeTable
          title={t('staff:protection.breakList')}
          columns={columns}
          rows={blocks}
          rowKey={(row) => row.id}
        />
      ) : (
        <p className={muted}>{t('staff:protection.noBreaks')}</p>
      )}
    </Card>
  );
}

function Limits({ memberId, limits }: { memberId: number; limits: Limit[] }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const may = useMay();
  const nameOf = ({ kind, period }: Limit): string => t(`protection:limit.${kind}.${period}`);
  const lower = t('staff:protection.lower');
  const columns: Column<Limit>[] = [
    { kind: 'text', header: t('staff:protection.limit'), value: nameOf },
    { kind: 'money', header: t('staff:protection.own'), value: (row) => row.own },
    { kind: 'money', header: t('staff:protection.operator'), value: (row) => row.operator },
    { kind: 'money', header: t('staff:protection.used'), value: (row) => row.used },
    { kind: 'money', header: t('staff:protection.left'), value: (row) => row.left },
    {
      kind: 'text',
      header: t('staff:protection.asked'),
      value: ({ change }) =>
        change && (change.amount ? moneyText(change.amount, format) : t('protection:noLimit')),
    },
  ];
  if (may('lowerLimit')) {
    columns.push({
      kind: 'action',
      header: t('staff:actions'),
      cell: (row) => (
        <DialogButton {...labelsFor(lower, nameOf(row))}>
          {(close) => <LowerLimitDialog memberId={memberId} limit={row} onClose={close} />}
        </DialogButton>
      ),
    });
  }
  return (
    <WholeTable title={t('staff:protection.limitList')} columns={columns} rows={limits} rowKey={nameOf} />
  );
}

export function ProtectionPanel({ player: { id: memberId } }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const may = useMay();
  return (
    <Loaded query={useStaffQuery('playerProtection', { memberId })}>
      {({ blocks, limits, realityCheckMinutes, closedAt }) => (
        <div className={stack}>
          {closedAt && (
            <Card
              title={t('staff:protection.closed')}
              note={t('staff:protection.closedText', { time: timeText(closedAt, format) })}
              actions={
                may('reopenAccount') && (
                  <DialogButton label={t('staff:protection.reopen')}>
                    {(close) => <ReopenDialog memberId={memberId} onClose={close} />}
                  </DialogButton>
                )
              }
            />
          )}
          <Blocks memberId={memberId} blocks={blocks} />
          <Card
            title={t('staff:protection.limits')}
            note={t('staff:protection.interval', { count: realityCheckMinutes })}
          >
            <Limits memberId={memberId} limits={limits} />
          </Card>
        </div>
      )}
    </Loaded>
  );
}

import type { ReactNode } from 'react';
import { keysOf } from '../../../schemas/keys.ts';
import type { Player } from '../../../schemas/staff/players.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { stack } from '../../ui/common.css.ts';
import { SelectField } from '../../ui/field.tsx';
import { Money } from '../../ui/report/cells.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { Figures } from '../../ui/report/totals.tsx';
import { useStaffAction } from '../lib/calls.ts';
import { useMay } from '../lib/staff.tsx';
import { ActionDialog, DialogButton } from '../ui/action-dialog.tsx';
import { ReasonField } from '../ui/action-form.tsx';
import { AmountField, useTypedAmount } from '../ui/amount-field.tsx';
import { actions } from '../ui/console.css.ts';
import { Card } from '../ui/layout.tsx';
import { WholeTable } from '../ui/whole-table.tsx';
import type { PanelProps } from './panels.ts';

const directions = ['credit', 'debit'] as const;

function AdjustDialog({ player, onClose }: PanelProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { currency } = useReportFormat();
  const typedAmount = useTypedAmount();
  const adjust = useStaffAction('adjustBalance');
  const blank: { direction: (typeof directions)[number]; amount: string; reason: string } = {
    direction: 'credit',
    amount: '',
    reason: '',
  };

  function run(values: typeof blank): Promise<unknown> {
    return adjust({ ...values, memberId: player.id, amount: typedAmount(values.amount) });
  }

  const title = t('staff:player.adjust.label');
  return (
    <ActionDialog
      title={title}
      submit={title}
      values={blank}
      run={run}
      done={t('staff:player.adjust.done')}
      onClose={onClose}
    >
      <p>{t('staff:player.adjust.text', { account: player.account })}</p>
      <SelectField
        name="direction"
        label={t('staff:player.adjust.direction')}
        options={directions.map((value) => ({ value, label: t(`staff:player.adjust.${value}`) }))}
      />
      <AmountField label={t('staff:player.adjust.amount', { currency })} />
      <ReasonField hint={t('staff:reason.forStaff')} />
    </ActionDialog>
  );
}

function Shortfalls({ player }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const review = useStaffAction('reviewShortfall');
  const mayReview = useMay()('reviewShortfall');
  const label = t('staff:player.shortfall.review');
  const reviewButton = ({ id }: Player['shortfalls'][number]): ReactNode =>
    mayReview && (
      <DialogButton label={label}>
        {(close) => (
          <ActionDialog
            title={label}
            submit={label}
            values={{ reason: '' }}
            run={({ reason }) => review({ memberId: player.id, id, reason })}
            onClose={close}
          >
            <p>{t('staff:player.shortfall.reviewText')}</p>
            <ReasonField hint={t('staff:reason.forStaff')} />
          </ActionDialog>
        )}
      </DialogButton>
    );

  return (
    <Card title={t('staff:player.shortfall.title')} note={t('staff:player.shortfall.note')}>
      <WholeTable
        title={t('staff:player.shortfall.list')}
        rows={player.shortfalls}
        rowKey={(row) => row.id}
        columns={[
          { kind: 'time', header: t('staff:time'), value: (row) => row.at },
          { kind: 'money', header: t('staff:player.shortfall.amount'), value: (row) => row.amount },
          { kind: 'action', header: t('staff:actions'), cell: reviewButton },
        ]}
      />
    </Card>
  );
}

export function MoneyCard({ player }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const may = useMay();
  const { balances } = player;
  const shown = keysOf(balances).filter(
    (name) => balances[name] !== '0' || ['cash', 'bonus', 'hold'].includes(name),
  );
  return (
    <div className={stack}>
      <Figures
        label={t('staff:player.balances')}
        figures={shown.map((name) => ({
          name: t(`staff:player.balance.${name}`),
          figure: <Money amount={balances[name]} />,
        }))}
      />
      {may('adjustBalance') && (
        <div className={actions}>
          <DialogButton label={t('staff:player.adjust.label')}>
            {(close) => <AdjustDialog player={player} onClose={close} />}
          </DialogButton>
        </div>
      )}
      {player.shortfalls.length > 0 && <Shortfalls player={player} />}
    </div>
  );
}

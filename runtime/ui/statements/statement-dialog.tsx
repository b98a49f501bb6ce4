import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Statement } from '../../../schemas/api/contracts.ts';
import { toUnits } from '../../../schemas/rules/money.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { stack } from '../common.css.ts';
import { Dialog } from '../dialog.tsx';
import { Money, Time } from '../report/cells.tsx';
import { timeText, useReportFormat } from '../report/format.ts';
import { percentText } from '../reward/percent-text.ts';
import * as styles from './statement.css.ts';
import { type SumLine, sumOf } from './sum.ts';

interface StatementDialogProps {
  /** Staff's has an account. */
  statement: Statement & { account?: string };
  onClose: () => void;
}

/** Shows why a statement comes to what it does. */
export function StatementDialog({ statement, onClose }: StatementDialogProps): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const { kind, tier, corrects, account } = statement;
  const isDividend = kind === 'dividend';

  function nameOf({ name }: SumLine): string {
    if (name === 'profitRate' || name === 'lossRate') return t(`contracts:terms.${name}`);
    if (name === 'tierRate' && tier === 0) return t('contracts:statement.noTier');
    return t(`contracts:statement.${name}`, { number: tier });
  }

  const facts: [string, ReactNode][] = [
    [t('contracts:page.agent'), account],
    [t('contracts:statement.kind'), t(`contracts:kind.${kind}`)],
    [t('contracts:statement.from'), <Time key="from" instant={statement.periodStart} />],
    [t('contracts:statement.to'), <Time key="to" instant={statement.periodEnd} />],
    [t('contracts:statement.validBet'), isDividend && <Money amount={statement.validBet} />],
    [t('contracts:statement.winLoss'), isDividend && corrects && <Money amount={statement.winLoss} />],
    [
      t('contracts:terms.activeMembers'),
      kind !== 'realtime' && !corrects && statement.activeMembers.toLocaleString(format.locale),
    ],
    [
      t('contracts:statement.carryOut'),
      toUnits(statement.carryOut) !== 0n && <Money amount={statement.carryOut} />,
    ],
  ];

  return (
    <Dialog title={t('contracts:statement.one')} icon={ReceiptText} closeOnCover onClose={onClose}>
      <div className={stack} data-part="statement">
        {corrects && <p>{t('contracts:statement.corrects', { time: timeText(corrects, format) })}</p>}
        <dl className={styles.facts}>
          {facts.map(
            ([label, value]) =>
              value && (
                <div key={label}>
                  <dt className={styles.note}>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ),
          )}
        </dl>
        <dl className={styles.sum} data-part="statement-sum">
          {sumOf(statement).map((line) => (
            <div key={line.name} className={styles.line} data-sign={line.sign}>
              <dt className={styles.name}>
                <span className={styles.sign}>{line.sign}</span>
                {nameOf(line)}
              </dt>
              <dd className={styles.figure}>
                {'percent' in line ? (
                  percentText(line.percent, format.locale)
                ) : (
                  <Money amount={line.amount} />
                )}
              </dd>
            </div>
          ))}
        </dl>
        {!corrects && statement.base.startsWith('-') && (
          <p className={styles.note}>{t('contracts:statement.belowZero')}</p>
        )}
        {statement.result.startsWith('-') && (
          <p className={styles.note}>{t('contracts:statement.negative')}</p>
        )}
      </div>
    </Dialog>
  );
}

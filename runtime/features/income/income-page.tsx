import { type ReactNode, useState } from 'react';
import { commissionCall } from '../../../schemas/api/endpoints.generated.ts';
import { toBalance, toUnits } from '../../../schemas/rules/money.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { button } from '../../ui/button.css.ts';
import { stack } from '../../ui/common.css.ts';
import { MemberLink } from '../../ui/member-link.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { OwnStatements } from '../../ui/statements/own-statements.tsx';
import { ErrorState } from '../../ui/states.tsx';
import * as styles from './income.css.ts';
import { MoveDialog } from './move-dialog.tsx';

function Commission(): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const { data, error, refetch } = useOwnQuery(commissionCall, {});
  const [isMoving, setMoving] = useState(false);
  const [moved, setMoved] = useState<string>();
  if (error && !data) return <ErrorState error={error} onRetry={refetch} />;

  function finish(amount: string): void {
    setMoved(amount);
    setMoving(false);
  }

  return (
    <div className={styles.card} data-part="commission">
      <div className={styles.words}>
        <h2 className={styles.note}>{t('contracts:income.balance')}</h2>
        <p className={styles.balance}>
          <bdi>{data ? moneyText(toBalance(toUnits(data.balance) ?? 0n, format.currency), format) : '–'}</bdi>
        </p>
        <p className={styles.note}>
          {t(data?.balance.startsWith('-') ? 'contracts:statement.negative' : 'contracts:income.about')}
        </p>
        <output className={styles.outcome}>
          {moved && t('contracts:income.moved', { amount: moneyText(moved, format) })}
        </output>
      </div>
      <button
        type="button"
        className={button.primary}
        disabled={!toUnits(data?.movable ?? '0')}
        aria-haspopup="dialog"
        onClick={() => setMoving(true)}
      >
        {t('contracts:income.move')}
      </button>
      <MemberLink page="withdraw" className={button.secondary}>
        {t('contracts:income.withdraw')}
      </MemberLink>
      {isMoving && data && (
        <MoveDialog movable={data.movable} onMoved={finish} onClose={() => setMoving(false)} />
      )}
    </div>
  );
}

export function IncomePage(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={stack}>
      <Commission />
      <h2 className={styles.heading}>{t('contracts:statement.title')}</h2>
      <OwnStatements />
    </div>
  );
}

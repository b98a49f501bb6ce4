import type { ReactNode } from 'react';
import type { Contracts } from '../../../schemas/api/contracts.ts';
import type { ContractKind } from '../../../schemas/contracts.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { note } from './contracts.css.ts';

/** How a kind pays, under this brand's settings. */
export function About({ kind, contracts }: { kind: ContractKind; contracts: Contracts }): ReactNode {
  const { t } = useTranslation();
  const amount = moneyText(contracts.activeBet, useReportFormat());
  return (
    <div className={note}>
      <p>{t(`contracts:about.${kind}`)}</p>
      {kind !== 'realtime' && <p>{t('contracts:activeMeans', { amount })}</p>}
      {kind === 'dividend' && contracts.carriesDeficit && <p>{t('contracts:carries')}</p>}
    </div>
  );
}

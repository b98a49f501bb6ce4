import type { ReactNode } from 'react';
import type { CallName } from '../../../schemas/api/calls.ts';
import type { Endpoint } from '../../../schemas/api/declare.ts';
import {
  accountRecordCall,
  betRecordCall,
  creditReportCall,
  profitReportCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { MemberPage } from '../../../schemas/member-pages.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { AccountRecord } from '../../ui/records/account-record.tsx';
import { BetRecord } from '../../ui/records/bet-record.tsx';
import { ProfitReport } from './profit-report.tsx';
import { Statement } from './statement.tsx';
import { type OwnReport, useOwnReport } from '../../lib/use-own-report.ts';

function useOwn<Name extends CallName>(page: MemberPage, endpoint: Endpoint<Name>): OwnReport<Name> {
  const { t } = useTranslation();
  return useOwnReport(t(`member:page.${page}`), endpoint);
}

export function BetRecordPage(): ReactNode {
  return <BetRecord {...useOwn('personalHistoryCopy', betRecordCall)} />;
}

export function BonusBetsPage(): ReactNode {
  return <BetRecord {...useOwn('bonusBets', betRecordCall)} only="bonus" />;
}

export function AccountRecordPage(): ReactNode {
  return <AccountRecord {...useOwn('transactionHistory', accountRecordCall)} />;
}

export function ProfitPage(): ReactNode {
  return <ProfitReport {...useOwn('personalProfit', profitReportCall)} />;
}

export function CreditReportPage(): ReactNode {
  return <Statement {...useOwn('creditReport', creditReportCall)} />;
}

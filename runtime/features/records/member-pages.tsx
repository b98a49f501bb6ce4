import type { QueryKey } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CallName, CallReply } from '../../../schemas/api/calls.ts';
import type { Endpoint } from '../../../schemas/api/declare.ts';
import {
  accountRecordCall,
  betRecordCall,
  creditReportCall,
  profitReportCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { MemberPage } from '../../../schemas/member-pages.ts';
import { useApi } from '../../lib/api.ts';
import { type RequestFields, send } from '../../lib/send.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { AccountRecord } from '../../ui/records/account-record.tsx';
import { BetRecord } from '../../ui/records/bet-record.tsx';
import { ProfitReport } from './profit-report.tsx';
import { Statement } from './statement.tsx';

function useOwn<Name extends CallName>(
  page: MemberPage,
  endpoint: Endpoint<Name>,
): { title: string; queryKey: QueryKey; load: (request: RequestFields<Name>) => Promise<CallReply<Name>> } {
  const { t } = useTranslation();
  const api = useApi();
  const { member } = useSession();
  return {
    title: t(`member:page.${page}`),
    queryKey: [endpoint.name, member?.id, api.language],
    load: (request) => send(api, endpoint, request),
  };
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

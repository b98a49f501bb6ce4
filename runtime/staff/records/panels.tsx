// A player's records, on the very screens that the player has.
import type { QueryKey } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { RecordName, RecordReply, RecordRequest } from '../../../schemas/api/records.ts';
import { AccountRecord } from '../../ui/records/account-record.tsx';
import { BetRecord } from '../../ui/records/bet-record.tsx';
import { ProfitReport } from '../../features/records/profit-report.tsx';
import type { RecordSource } from '../../ui/records/source.ts';
import { Statement } from '../../features/records/statement.tsx';
import { useTranslation } from '../../lib/translation.tsx';
import { useStaffList } from '../lib/calls.ts';
import type { PanelProps } from '../players/panels.ts';

function useOfPlayer<Name extends RecordName>(
  { player }: PanelProps,
  record: Name,
  list: {
    queryKey: QueryKey;
    load: (fields: RecordRequest<Name> & { memberId: number }) => Promise<RecordReply<Name>>;
  },
): RecordSource<Name> {
  const { t } = useTranslation();
  const name: RecordName = record;
  return {
    title: t('staff:records.of', { record: t(`staff:records.${name}`), account: player.account }),
    queryKey: [...list.queryKey, player.id],
    load: (request) => list.load({ ...request, memberId: player.id }),
  };
}

export function BetsPanel(props: PanelProps): ReactNode {
  return <BetRecord {...useOfPlayer(props, 'bets', useStaffList('playerBets'))} />;
}

export function MovementsPanel(props: PanelProps): ReactNode {
  return <AccountRecord {...useOfPlayer(props, 'movements', useStaffList('playerMovements'))} />;
}

export function ProfitPanel(props: PanelProps): ReactNode {
  return <ProfitReport {...useOfPlayer(props, 'profit', useStaffList('playerProfit'))} />;
}

export function StatementPanel(props: PanelProps): ReactNode {
  return <Statement {...useOfPlayer(props, 'statement', useStaffList('playerStatement'))} />;
}

import type { ReactNode } from 'react';
import type { AgentPage } from '../../../schemas/agent-pages.ts';
import { teamBetsCall, teamMovementsCall } from '../../../schemas/api/endpoints.generated.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { AccountRecord } from '../../ui/records/account-record.tsx';
import { BetRecord } from '../../ui/records/bet-record.tsx';
import type { TeamView } from '../../ui/records/source.ts';
import { useChoice } from '../../ui/report/address.ts';
import { ChoiceFilter, TextFilter } from '../../ui/report/filters.tsx';
import { DrillLink } from './drill-link.tsx';
import { useSource } from './use-source.ts';

function useTeamView(page: AgentPage): TeamView {
  const { t } = useTranslation();
  const account = useParam('account')?.slice(0, 255);
  const reach = useChoice('reach', ['own']);
  return {
    filter: { account, reach },
    column: {
      kind: 'text',
      header: t('team:account'),
      value: (row) => row.account,
      cell: (row) => (
        <DrillLink page={page} params={{ account: row.account, reach: 'own' }}>
          <bdi>{row.account}</bdi>
        </DrillLink>
      ),
    },
    controls: (
      <>
        <TextFilter label={t('team:account')} param="account" placeholder={t('team:whole')} />
        {account && (
          <ChoiceFilter
            label={t('team:reach')}
            param="reach"
            value={reach}
            all={t('team:withTeam')}
            options={[{ value: 'own', label: t('team:alone') }]}
          />
        )}
      </>
    ),
  };
}

export function TeamBetsPage(): ReactNode {
  const page = 'personalHistoryCopy';
  return <BetRecord {...useSource(page, teamBetsCall)} team={useTeamView(page)} />;
}

export function TeamTransactionsPage(): ReactNode {
  const page = 'agentDownlineTransactionDetailsCopy';
  return <AccountRecord {...useSource(page, teamMovementsCall)} team={useTeamView(page)} />;
}

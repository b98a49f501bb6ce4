import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { teamProfitCall } from '../../../schemas/api/endpoints.generated.ts';
import type { TeamFigures, TeamProfitLine } from '../../../schemas/api/team.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { usePlayColumn } from '../../ui/records/play-columns.tsx';
import { TwoLines } from '../../ui/report/cells.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { TextFilter } from '../../ui/report/filters.tsx';
import { Report } from '../../ui/report/report.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import { useCashColumns } from './cash-columns.ts';
import { DrillLink } from './drill-link.tsx';
import * as styles from './team.css.ts';
import { useSource } from './use-source.ts';

const page = 'palStatementsAgentCopy';

/** The way back up from the member on screen. */
function Trail({ path }: { path: readonly string[] }): ReactNode {
  const { t } = useTranslation();
  if (path.length === 0) return null;
  return (
    <nav className={styles.trail} aria-label={t('team:tree.upline')}>
      <DrillLink page={page}>{t('team:whole')}</DrillLink>
      {path.map((account, place) => (
        <span key={account} className={styles.step}>
          {place === path.length - 1 ? (
            <bdi aria-current="page">{account}</bdi>
          ) : (
            <DrillLink page={page} params={{ account }}>
              <bdi>{account}</bdi>
            </DrillLink>
          )}
        </span>
      ))}
    </nav>
  );
}

export function TeamProfitPage(): ReactNode {
  const { t } = useTranslation();
  const days = useDays();
  const amount = usePlayColumn();
  const chosen = useParam('account')?.slice(0, 255);
  const reachOf = ({ hasTeam }: TeamProfitLine): string => t(hasTeam ? 'team:withTeam' : 'team:alone');

  // A team opens into its branches, and one member into their bets.
  function accountCell(line: TeamProfitLine): ReactNode {
    const { account, hasTeam } = line;
    const link = (
      <DrillLink
        page={hasTeam ? page : 'personalHistoryCopy'}
        params={hasTeam ? { account } : { account, reach: 'own' }}
      >
        {account}
      </DrillLink>
    );
    return <TwoLines first={link} second={reachOf(line)} />;
  }

  const columns: Column<TeamProfitLine, TeamFigures>[] = [
    { kind: 'text', header: t('team:account'), value: ({ account }) => account, cell: accountCell },
    { kind: 'text', header: t('team:reach'), value: reachOf, only: 'export' },
    ...useCashColumns(),
    amount('stake'),
    amount('bonusStake', 'export'),
    amount('validBet'),
    amount('payout'),
    amount('bonusPayout', 'export'),
    amount('profit'),
  ];

  return (
    <Report
      {...useSource(page, teamProfitCall)}
      filter={{ ...days.range, account: chosen }}
      columns={columns}
      rowKey={({ account }) => account}
      controls={(reply) => (
        <>
          <DateFilter days={days} />
          <TextFilter label={t('team:account')} param="account" placeholder={t('team:whole')} />
          <Trail path={reply?.path ?? []} />
        </>
      )}
      footnote={t('team:note')}
      empty={{ icon: ChartColumn, title: t('team:nothing'), text: t('records:tryOther') }}
    />
  );
}

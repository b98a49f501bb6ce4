import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BetLine, PlayFigures } from '../../../schemas/api/records.ts';
import { gameCategories } from '../../../schemas/categories.ts';
import { categoryKeys } from '../../lib/menu-keys.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useChoice, useSetParams } from '../report/address.ts';
import { Time, TwoLines } from '../report/cells.tsx';
import type { Column, Tone } from '../report/columns.ts';
import { DateFilter } from '../report/date-filter.tsx';
import { ChoiceFilter } from '../report/filters.tsx';
import { Report } from '../report/report.tsx';
import { useDays } from '../report/use-days.ts';
import { CategoryFilter, usePlayColumn } from './play-columns.tsx';
import * as styles from './records.css.ts';
import type { RecordSource, TeamView } from './source.ts';

const statuses = ['settled', 'open'] as const;
const fundKinds = ['cash', 'bonus'] as const;

const tones: Record<BetLine['result'], Tone> = {
  open: 'warning',
  won: 'success',
  lost: 'neutral',
  even: 'neutral',
  void: 'neutral',
  correction: 'warning',
};

function useColumns(isOpen: boolean, isOfBonus: boolean): Column<BetLine, PlayFigures>[] {
  const { t } = useTranslation();
  const amount = usePlayColumn();
  const categoryOf = (bet: BetLine): string => t(`menu.${categoryKeys[bet.category]}`);
  return [
    {
      kind: 'text',
      header: t('records:column.game'),
      value: (bet) => bet.game,
      cell: (bet) => <TwoLines first={bet.game} second={`${bet.vendor} · ${categoryOf(bet)}`} />,
    },
    { kind: 'text', header: t('records:column.vendor'), value: (bet) => bet.vendor, only: 'export' },
    { kind: 'text', header: t('records:column.category'), value: categoryOf, only: 'export' },
    {
      kind: 'time',
      header: t(isOpen ? 'records:column.placed' : 'records:column.settled'),
      value: (bet) => bet.time,
      cell: (bet) => (
        <TwoLines
          first={<Time instant={bet.time} />}
          second={t('records:bets.round', { round: bet.round })}
        />
      ),
    },
    { kind: 'id', header: t('records:column.round'), value: (bet) => bet.round, only: 'export' },
    {
      kind: 'status',
      header: t('records:column.result'),
      value: (bet) => t(`records:result.${bet.result}`),
      tone: (bet) => tones[bet.result],
    },
    amount('stake'),
    amount('bonusStake', isOfBonus ? undefined : 'export'),
    ...(isOpen
      ? []
      : [
          amount('validBet', isOfBonus ? 'export' : undefined),
          amount('payout'),
          amount('bonusPayout', 'export'),
          amount('profit'),
        ]),
  ];
}

/** Someone who has just placed a bet looks for it among the settled ones first. */
function OpenBets({ count }: { count: number }): ReactNode {
  const { t } = useTranslation();
  const setParams = useSetParams();
  if (count === 0) return null;
  return (
    <button
      type="button"
      className={styles.openBets}
      onClick={() =>
        setParams({ status: 'open', category: undefined, vassalage: undefined, funds: undefined })
      }
    >
      {t('records:bets.showOpen', { count })}
    </button>
  );
}

interface BetRecordProps extends RecordSource<'bets'> {
  /** Makes it the record of bonus bets, with no filter for funds. */
  only?: 'bonus';
  team?: TeamView;
}

export function BetRecord({ only, team, ...source }: BetRecordProps): ReactNode {
  const { t } = useTranslation();
  const days = useDays();
  const status = useChoice('status', statuses) ?? 'settled';
  const category = useChoice('category', gameCategories);
  const vassalage = useParam('vassalage')?.slice(0, 100);
  const chosenFunds = useChoice('funds', fundKinds);
  const funds = only ?? chosenFunds;
  const isOpen = status === 'open';
  const columns = useColumns(isOpen, funds === 'bonus');

  return (
    <Report
      {...source}
      filter={{ ...(!isOpen && days.range), status, category, vassalage, funds, ...team?.filter }}
      columns={team ? [team.column, ...columns] : columns}
      rowKey={(bet) => bet.id}
      controls={(reply) => (
        <>
          {!isOpen && <DateFilter days={days} />}
          {team?.controls}
          <ChoiceFilter
            label={t('records:bets.status')}
            param="status"
            value={status}
            all={false}
            options={[
              { value: 'settled', label: t('records:bets.settled') },
              { value: 'open', label: t('records:result.open') },
            ]}
          />
          <CategoryFilter value={category} offered={reply?.categories} />
          <ChoiceFilter
            label={t('records:column.vendor')}
            param="vassalage"
            value={vassalage}
            options={reply?.vendors.map(({ code, name }) => ({ value: code, label: name })) ?? []}
          />
          {!only && (
            <ChoiceFilter
              label={t('records:bets.funds')}
              param="funds"
              value={funds}
              options={fundKinds.map((value) => ({ value, label: t(`records:bets.${value}`) }))}
            />
          )}
          {!isOpen && !only && <OpenBets count={reply?.openBets ?? 0} />}
        </>
      )}
      empty={{
        icon: Dices,
        title: t(isOpen ? 'records:bets.noneOpen' : 'records:bets.none'),
        text: t(isOpen ? 'records:bets.noneOpenText' : 'records:tryOther'),
      }}
    />
  );
}

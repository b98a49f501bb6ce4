import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { checkedUnits } from '../../../schemas/rules/fees.ts';
import { toDecimal } from '../../../schemas/rules/money.ts';
import type { PlayerDraw, PrizeOdds } from '../../../schemas/staff/tickets.ts';
import { type Prize, chanceText, wholeChance } from '../../../schemas/tickets.ts';
import { useTranslation } from '../../lib/translation.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { Report } from '../../ui/report/report.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import { useDrawColumns } from '../../ui/reward/use-draw-columns.ts';
import { useRewardText } from '../../ui/reward/use-reward-text.ts';
import { useStaffList, useStaffQuery } from '../lib/calls.ts';
import { useMay } from '../lib/staff.tsx';
import { DialogButton } from '../ui/action-dialog.tsx';
import { Card, Facts, Loaded, Page } from '../ui/layout.tsx';
import { WholeTable } from '../ui/whole-table.tsx';
import { OddsDialog } from './odds-dialog.tsx';

/** What a ticket pays of one kind, on average. */
function averageOf(prizes: readonly Prize[], kind: 'cash' | 'bonus'): string {
  const shares = prizes.map(({ reward, chance }) =>
    reward?.kind === kind ? checkedUnits(reward.amount) * BigInt(chance) : 0n,
  );
  return toDecimal(shares.reduce((sum, share) => sum + share, 0n) / BigInt(wholeChance));
}

function OddsCard({ odds }: { odds: PrizeOdds }): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const rewardText = useRewardText();
  const may = useMay();
  const { game, prizes, isOpen, unusedTickets } = odds;
  const name = t(`reward:game.${game}`);
  const columns: Column<[number, Prize]>[] = [
    {
      kind: 'text',
      header: t('reward:draw.prize'),
      value: ([, { reward }]) => (reward ? rewardText(reward) : t('reward:nothing')),
    },
    {
      kind: 'text',
      header: t('reward:draw.chance'),
      value: ([, { chance }]) => chanceText(chance, format.locale),
    },
  ];
  return (
    <Card
      title={name}
      note={!isOpen && t(prizes.length > 0 ? 'staff:tickets.closed' : 'staff:tickets.noOdds')}
      actions={
        may('setPrizeOdds') && (
          <DialogButton label={t('staff:tickets.edit')} fullLabel={t('staff:tickets.editNamed', { name })}>
            {(close) => <OddsDialog odds={odds} onClose={close} />}
          </DialogButton>
        )
      }
    >
      <Facts
        facts={[
          [t('staff:tickets.unused'), unusedTickets.toLocaleString(format.locale)],
          [t('staff:tickets.averageCash'), moneyText(averageOf(prizes, 'cash'), format)],
          [t('staff:tickets.averageBonus'), moneyText(averageOf(prizes, 'bonus'), format)],
        ]}
      />
      {prizes.length > 0 && (
        <WholeTable title={name} columns={columns} rows={[...prizes.entries()]} rowKey={([place]) => place} />
      )}
    </Card>
  );
}

function Draws(): ReactNode {
  const { t } = useTranslation();
  const days = useDays();
  const player: Column<PlayerDraw> = {
    kind: 'text',
    header: t('staff:tickets.player'),
    value: ({ account }) => account,
  };
  return (
    <Card title={t('staff:tickets.draws')}>
      <Report
        title={t('staff:tickets.draws')}
        {...useStaffList('playerDraws')}
        filter={days.range}
        columns={[player, ...useDrawColumns()]}
        rowKey={({ ticketId }) => ticketId}
        controls={<DateFilter days={days} />}
        empty={{ icon: Ticket, title: t('staff:tickets.noDraws'), text: t('staff:tickets.noDrawsText') }}
      />
    </Card>
  );
}

export function TicketsPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('staff:tickets.title')} note={t('staff:tickets.note')}>
      <Loaded query={useStaffQuery('prizeOdds', {})}>
        {(all) => all.map((odds) => <OddsCard key={odds.game} odds={odds} />)}
      </Loaded>
      <Draws />
    </Page>
  );
}

import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ReferralRow } from '../../../schemas/staff/referral.ts';
import { referralTones } from '../../features/referral/tones.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Money, TwoLines } from '../../ui/report/cells.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { DateFilter } from '../../ui/report/date-filter.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { Report } from '../../ui/report/report.tsx';
import { useDays } from '../../ui/report/use-days.ts';
import { useStaffList, useStaffQuery } from '../lib/calls.ts';
import { useBrand } from '../lib/staff.tsx';
import { playerColumn } from '../ui/brand-columns.tsx';
import { Loaded, Page } from '../ui/layout.tsx';
import { OfferCard } from './offer-card.tsx';

function useColumns(): Column<ReferralRow>[] {
  const { t } = useTranslation();
  const format = useReportFormat();
  const brand = useBrand().id;
  const player = (side: 'friend' | 'referrer'): Column<ReferralRow> =>
    playerColumn(t(`staff:referral.${side}`), (row) => ({ brand, ...row[side] }));
  const progress = (done: 'deposited' | 'validBet', goal: 'deposit' | 'validBet'): Column<ReferralRow> => ({
    kind: 'money',
    header: t(`staff:referral.column.${done}`),
    value: (row) => row[done],
    cell: (row) => (
      <TwoLines
        first={<Money amount={row[done]} />}
        second={t('bonuses:ofGoal', { goal: moneyText(row.offer[goal], format) })}
      />
    ),
  });
  return [
    player('friend'),
    player('referrer'),
    { kind: 'time', header: t('staff:referral.column.joined'), value: (row) => row.joinedAt },
    progress('deposited', 'deposit'),
    progress('validBet', 'validBet'),
    {
      kind: 'status',
      header: t('staff:referral.referrerReward'),
      value: ({ status, bar }) =>
        status === 'ineligible' && bar ? t(`staff:referral.bar.${bar}`) : t(`referral:status.${status}`),
      tone: ({ status }) => (status === 'ineligible' ? 'danger' : referralTones[status]),
    },
    { kind: 'time', header: t('staff:referral.column.friendPaid'), value: (row) => row.friendPaidAt },
  ];
}

export function ReferralPage(): ReactNode {
  const { t } = useTranslation();
  const days = useDays('all');
  return (
    <Page title={t('staff:referral.title')} note={t('staff:referral.note')}>
      <Loaded query={useStaffQuery('referralProgramme', {})}>
        {({ programme }) => <OfferCard programme={programme} />}
      </Loaded>
      <Report
        title={t('staff:referral.list')}
        {...useStaffList('referrals')}
        filter={days.range}
        columns={useColumns()}
        rowKey={(row) => row.friend.id}
        controls={<DateFilter days={days} />}
        empty={{ icon: UserPlus, title: t('staff:referral.none'), text: t('staff:referral.noneText') }}
      />
    </Page>
  );
}

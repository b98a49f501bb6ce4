import type { ReactNode } from 'react';
import { registrationFields } from '../../../schemas/accounts.ts';
import type { Player } from '../../../schemas/staff/players.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { stack } from '../../ui/common.css.ts';
import { timeText, useReportFormat } from '../../ui/report/format.ts';
import { PlayerLink } from '../ui/brand-columns.tsx';
import { actions, cards } from '../ui/console.css.ts';
import { Card, Facts } from '../ui/layout.tsx';
import { WholeTable } from '../ui/whole-table.tsx';
import { AccessActions, EndSessions } from './access-actions.tsx';
import { MoneyCard } from './money-card.tsx';
import type { PanelProps } from './panels.ts';

function Details({ player }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const { upline, profile } = player;
  return (
    <Card title={t('staff:player.details')}>
      <Facts
        facts={[
          [t('staff:player.nickname'), player.nickname],
          [t('staff:player.mobile'), player.mobile],
          [t('staff:player.email'), player.email],
          ...registrationFields.map((field) => [t(`staff:field.${field}`), profile[field]] as const),
          [t('staff:player.language'), player.language],
          [t('staff:player.upline'), upline && <PlayerLink key="upline" brand={player.brand} {...upline} />],
          [t('staff:player.registered'), timeText(player.registeredAt, format)],
          [t('staff:player.registeredFrom'), player.registeredFrom],
        ]}
      />
    </Card>
  );
}

function Access({ player }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const format = useReportFormat();
  const { suspension, lastLoginAt } = player;
  return (
    <Card title={t('staff:player.access')}>
      <Facts
        facts={[
          [t('staff:player.suspendedSince'), suspension && timeText(suspension.since, format)],
          [t('staff:reason.label'), suspension?.reason],
          [t('staff:player.lastLogin'), lastLoginAt ? timeText(lastLoginAt, format) : t('staff:never')],
          [t('staff:player.lockedOut'), t(player.isLockedOut ? 'staff:yes' : 'staff:no')],
          [t('staff:player.authenticator'), t(player.hasAuthenticator ? 'staff:on' : 'staff:off')],
        ]}
      />
      <div className={actions}>
        <AccessActions player={player} />
      </div>
    </Card>
  );
}

function Sessions({ player }: PanelProps): ReactNode {
  const { t } = useTranslation();
  const title = t('staff:player.sessions');
  if (player.sessions.length === 0) return <Card title={title} note={t('staff:player.noSessions')} />;
  return (
    <Card title={title} actions={<EndSessions player={player} />}>
      <WholeTable<Player['sessions'][number], unknown>
        title={t('staff:player.sessionList')}
        rows={player.sessions}
        rowKey={(row) => row.id}
        columns={[
          { kind: 'text', header: t('staff:player.device'), value: (row) => row.device },
          { kind: 'id', header: t('staff:address'), value: (row) => row.ip },
          { kind: 'time', header: t('staff:player.started'), value: (row) => row.startedAt },
          { kind: 'time', header: t('staff:player.lastActive'), value: (row) => row.lastActiveAt },
        ]}
      />
    </Card>
  );
}

export function OverviewPanel({ player }: PanelProps): ReactNode {
  return (
    <div className={stack}>
      <MoneyCard player={player} />
      <div className={cards}>
        <Details player={player} />
        <Access player={player} />
      </div>
      <Sessions player={player} />
    </div>
  );
}

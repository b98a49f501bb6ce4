import { useQueryClient } from '@tanstack/react-query';
import { CirclePause, History } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { bonusesCall, pastBonusesCall } from '../../../schemas/api/endpoints.generated.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { useOwnReport } from '../../lib/use-own-report.ts';
import { stack } from '../../ui/common.css.ts';
import { Report } from '../../ui/report/report.tsx';
import * as layout from '../../ui/reward/offer-panel.css.ts';
import { OfferPanel, PageSection } from '../../ui/reward/offer-panel.tsx';
import { terms } from '../../ui/reward/reward.css.ts';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import { refreshBalance } from '../wallet/follow-play.ts';
import { useBonusColumns } from './bonus-columns.tsx';
import { ActiveBonus, WaitingBonus } from './running-bonus.tsx';

const pollMs = 10_000;
const rules = ['counted', 'split', 'withdrawal', 'ending', 'break'] as const;

/** `running` names the bonuses that have not ended, so that the list loads again when one does. */
function PastBonuses({ running }: { running: string }): ReactNode {
  const { t } = useTranslation();
  const source = useOwnReport(t('bonuses:past.title'), pastBonusesCall);
  return (
    <PageSection title={source.title}>
      <Report
        {...source}
        queryKey={[...source.queryKey, running]}
        filter={{}}
        columns={useBonusColumns()}
        rowKey={(bonus) => bonus.id}
        empty={{ icon: History, title: t('bonuses:past.none'), text: t('bonuses:past.noneText') }}
      />
    </PageSection>
  );
}

export function BonusesPage(): ReactNode {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const { data, error, refetch } = useOwnQuery(bonusesCall, {}, { refetchInterval: pollMs });
  const running = data?.running.map(({ id, status }) => `${id} ${status}`).join();
  useEffect(() => {
    if (running !== undefined) refreshBalance(queryClient);
  }, [running, queryClient]);
  if (!data || running === undefined)
    return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;

  const active = data.running.find(({ status }) => status === 'active');
  const waiting = data.running.filter(({ status }) => status === 'waiting');
  return (
    <div className={stack} data-part="bonuses">
      {data.isBlocked && (
        <EmptyState icon={CirclePause} title={t('bonuses:blocked')} text={t('bonuses:blockedText')} />
      )}
      {active && <ActiveBonus key={active.id} bonus={active} />}
      {!active && !data.isBlocked && (
        <OfferPanel part="no-bonus" motif="gift" title={t('bonuses:none')} text={t('bonuses:noneText')} />
      )}
      {waiting.length > 0 && (
        <PageSection title={t('bonuses:waiting')}>
          <p className={layout.note}>{t('bonuses:waitingText')}</p>
          <ol className={layout.cards}>
            {waiting.map((bonus) => (
              <WaitingBonus key={bonus.id} bonus={bonus} />
            ))}
          </ol>
        </PageSection>
      )}
      <PageSection title={t('bonuses:rules.title')}>
        <ul className={terms}>
          {rules.map((rule) => (
            <li key={rule}>{t(`bonuses:rules.${rule}`)}</li>
          ))}
        </ul>
      </PageSection>
      <PastBonuses running={running} />
    </div>
  );
}

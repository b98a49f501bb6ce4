import { ArrowRightLeft, CirclePause, Coins, ReceiptText, ShoppingBag } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { pointChangesCall } from '../../../schemas/api/endpoints.generated.ts';
import { mayAccess } from '../../../schemas/rules/access.ts';
import { useApi } from '../../lib/api.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnReport } from '../../lib/use-own-report.ts';
import { button } from '../../ui/button.css.ts';
import { stack } from '../../ui/common.css.ts';
import { NotFound } from '../../ui/not-found.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { useChoice } from '../../ui/report/address.ts';
import { EmptyState } from '../../ui/states.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { Exchange } from './exchange.tsx';
import { PointDetails } from './point-details.tsx';
import { PointsHero } from './points-hero.tsx';
import { RedeemHistory } from './redeem-history.tsx';
import { Shop } from './shop.tsx';

function OwnDetails(): ReactNode {
  const { t } = useTranslation();
  return <PointDetails {...useOwnReport(t('points:view.details'), pointChangesCall)} />;
}

const offers = ['shop', 'exchange'] as const;
const records = ['history', 'details'] as const;
type View = (typeof offers)[number] | (typeof records)[number];

const icons = { shop: ShoppingBag, exchange: ArrowRightLeft, history: ReceiptText, details: Coins };
const screens: Record<View, ComponentType> = {
  shop: Shop,
  exchange: Exchange,
  history: RedeemHistory,
  details: OwnDetails,
};

function Views({ views }: { views: readonly View[] }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { state } = useLocation();
  const view = useChoice('view', views) ?? views[0];
  if (!view) return null;
  const Screen = screens[view];
  return (
    <Tabs
      label={t('menu.pointsMall')}
      tabs={views.map((id) => ({ id, label: t(`points:view.${id}`), icon: icons[id] }))}
      value={view}
      crowded
      // One view's filters mean nothing to the next.
      onChange={(id) => void navigate({ search: `view=${id}` }, { replace: true, state })}
    >
      <Screen />
    </Tabs>
  );
}

export function MallPage(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { role } = useSession();
  if (api.live && !api.offers('points')) return <NotFound />;
  return (
    <div className={stack}>
      <PageHeading icon={ShoppingBag} title={t('menu.pointsMall')} note={t('points:tagline')} />
      <PointsHero />
      {api.hidesMarketing && (
        <EmptyState icon={CirclePause} title={t('points:onBreak')} text={t('points:onBreakText')} />
      )}
      <Views views={[...(api.hidesMarketing ? [] : offers), ...(mayAccess('member', role) ? records : [])]} />
    </div>
  );
}

export function MyPointsPage(): ReactNode {
  const { t } = useTranslation();
  const { hidesMarketing } = useApi();
  return (
    <div className={stack}>
      <PointsHero>
        {!hidesMarketing && (
          <Link to="/pointMall" replace className={button.primary}>
            {t('points:toMall')}
          </Link>
        )}
      </PointsHero>
      <Views views={records} />
    </div>
  );
}

import { Building2, Lock, SearchX } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { EmptyState, Loader } from '../../ui/states.tsx';
import { useChosenBrand, useMay, useMe } from '../lib/staff.tsx';
import type { StaffPage } from '../page-groups/page.ts';
import { pages } from '../pages.ts';
import { PlayerPage } from '../players/player-page.tsx';
import { actions } from '../ui/console.css.ts';
import { Page } from '../ui/layout.tsx';
import { ScreenBoundary } from './screen-boundary.tsx';

interface ScreensProps {
  onBrand: (id: string) => void;
}

function NotAllowed(): ReactNode {
  const { t } = useTranslation();
  return (
    <EmptyState
      icon={Lock}
      titleAs="h1"
      title={t('staff:frame.forbidden')}
      text={t('staff:frame.forbiddenText')}
    />
  );
}

function Guarded({ page, onBrand }: ScreensProps & { page: StaffPage }): ReactNode {
  const { t } = useTranslation();
  const { brands } = useMe();
  const chosen = useChosenBrand();
  const may = useMay();
  if (!may(page.call)) return <NotAllowed />;
  if (chosen || !page.oneBrand) return <page.Screen key={chosen?.id} />;
  return (
    <Page title={t(page.title)}>
      <EmptyState icon={Building2} title={t('staff:brand.choose')} text={t('staff:brand.chooseText')}>
        <div className={actions}>
          {brands
            .filter(({ id }) => may(page.call, id))
            .map(({ id, name }) => (
              <button key={id} type="button" className={button.secondary} onClick={() => onBrand(id)}>
                {name}
              </button>
            ))}
        </div>
      </EmptyState>
    </Page>
  );
}

export function Screens({ onBrand }: ScreensProps): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const may = useMay();
  const first = pages.find((page) => may(page.call));
  const notFound = (
    <EmptyState
      icon={SearchX}
      titleAs="h1"
      title={t('staff:frame.notFound')}
      text={t('staff:frame.notFoundText')}
    />
  );

  return (
    <ScreenBoundary key={pathname}>
      <Suspense fallback={<Loader />}>
        <Routes>
          <Route index element={first ? <Navigate to={first.path} replace /> : <NotAllowed />} />
          {pages.map((page) => (
            <Route key={page.path} path={page.path} element={<Guarded page={page} onBrand={onBrand} />} />
          ))}
          <Route path="/players/:brand/:id" element={<PlayerPage />} />
          <Route path="*" element={notFound} />
        </Routes>
      </Suspense>
    </ScreenBoundary>
  );
}

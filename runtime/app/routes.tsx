import { type ComponentType, type ReactNode, useEffect } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { type FeatureRoute, featureById, features } from '../../schemas/features.ts';
import { keysOf } from '../../schemas/keys.ts';
import { HomePage } from '../features/home/home-page.tsx';
import { useApi } from '../lib/api.ts';
import { languageInPath } from '../lib/home-paths.ts';
import { rememberLanguage } from '../lib/language-choice.ts';
import { overPageRoute, pageLocation } from '../lib/over-page.ts';
import { NotFound } from '../ui/not-found.tsx';
import { Loader } from '../ui/states.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { Guard } from './guard.tsx';
import { screens } from './lazy-parts.ts';

/** Gives its children the location of the page on screen, which stays as it is while a dialog has the address. */
export function UnderDialogs({ children }: { children: ReactNode }): ReactNode {
  const api = useApi();
  const location = useLocation();
  const dialog = overPageRoute(location.pathname);
  return (
    <Routes
      location={dialog && api.live && !api.hasFeature(dialog.feature) ? location : pageLocation(location)}
    >
      <Route path="*" element={children} />
    </Routes>
  );
}

function Redirect({ to }: { to: string }): ReactNode {
  return <Navigate to={to + useLocation().search} replace />;
}

function routesTo(Screen: ComponentType, { path, access, aliases }: FeatureRoute): ReactNode[] {
  const element = (
    <Guard access={access} waiting={<Loader />}>
      <Screen />
    </Guard>
  );
  return [
    // An alias may differ in case alone. The route then answers to its own spelling, and the rest redirect.
    <Route key={path} path={path} caseSensitive={aliases !== undefined} element={element} />,
    ...(aliases ? [path.toUpperCase(), ...aliases] : []).map((alias) => (
      <Route key={alias} path={alias} element={<Redirect to={path} />} />
    )),
  ];
}

export function AppRoutes(): ReactNode {
  const api = useApi();
  const { pathname } = useLocation();
  const { site, language } = api;

  // Arriving at a language's own home page counts as choosing that language.
  const addressed = languageInPath(site, pathname);
  useEffect(() => {
    if (addressed === language) rememberLanguage(site, language);
  }, [site, addressed, language]);

  return (
    <CrashBoundary resetKey={pathname}>
      <Routes>
        {addressed && (
          <Route
            path={pathname}
            element={
              <Guard>
                <HomePage />
              </Guard>
            }
          />
        )}
        {keysOf(features).flatMap((id) => {
          const Screen = screens[id];
          if (!Screen || !api.hasFeature(id)) return [];
          return (featureById(id).routes ?? [])
            .filter(({ flag }) => !flag || api.isOn(flag))
            .flatMap((route) => routesTo(Screen, route));
        })}
        <Route path="*" element={<NotFound />} />
      </Routes>
    </CrashBoundary>
  );
}

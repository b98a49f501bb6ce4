import { type Location, matchPath } from 'react-router-dom';
import { type FeatureId, type FeatureRoute, featureById, features } from '../../schemas/features.ts';
import { keysOf } from '../../schemas/keys.ts';

/** The `state` of a location whose route is a dialog. */
export interface OverPageState {
  /** The page that it was opened from, which stays on screen under it. */
  under?: Location;
  /** The address to go on to after logging in. */
  wanted?: string;
  /** A trial player asked for real play, so a registration ends at the deposit page. */
  toDeposit?: boolean;
}

type OwnedRoute = FeatureRoute & { feature: FeatureId };

const routes = keysOf(features).flatMap((feature) =>
  (featureById(feature).routes ?? []).map((route): OwnedRoute => ({ ...route, feature })),
);

/** Every link asks at every render, and `matchPath` compiles its pattern each time. */
const matches = new Map<string, OwnedRoute[]>();

function routesAt(pathname: string): OwnedRoute[] {
  const found = matches.get(pathname) ?? routes.filter(({ path }) => matchPath(path, pathname));
  matches.set(pathname, found);
  return found;
}

export function routeAt(pathname: string): OwnedRoute | undefined {
  return routesAt(pathname)[0];
}

/** The route at this path, if its screen is a dialog. */
export function overPageRoute(pathname: string): OwnedRoute | undefined {
  const route = routeAt(pathname);
  return route?.overPage && route;
}

/** Whether the route at this path turns a visitor away to the login dialog. */
export function isGuarded(pathname: string): boolean {
  return routesAt(pathname).some(({ access = 'anyone' }) => access !== 'anyone');
}

const home: Location = { pathname: '/', search: '', hash: '', key: 'home', state: null };

/** The location of the page on screen, which for a dialog's address is the page under it. */
export function pageLocation(location: Location<OverPageState | null>): Location {
  return overPageRoute(location.pathname) ? (location.state?.under ?? home) : location;
}

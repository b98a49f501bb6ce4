import { useQuery } from '@tanstack/react-query';
import { CircleDot, History, LayoutList, Ticket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { type LotteryPage as PageName, launchKindOf, lotteryPages } from '../../../schemas/rules/launch.ts';
import { useApi } from '../../lib/api.ts';
import { usePageTitle } from '../../lib/page-title.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import { useLanes } from '../catalogue/lanes-context.tsx';
import { PageLaunch, useLeaveGamePage, usePlayMode } from '../launch/game-page.tsx';
import { GameScreen } from '../launch/game-screen.tsx';
import { type LaunchTarget, gameTarget, vendorTarget } from '../launch/target.ts';
import { DrawMenu } from './draw-menu.tsx';
import * as styles from './lottery.css.ts';
import { OpenedNumbers } from './opened-numbers.tsx';
import { menuQuery } from './queries.ts';
import { Standing } from './standing.tsx';

/** A wide screen shows all three at once. */
const views = [
  ['play', CircleDot],
  ['games', LayoutList],
  ['results', History],
] as const;

function Lottery({ page }: { page: PageName }): ReactNode {
  const { t } = useTranslation();
  const lanes = useLanes();
  const leave = useLeaveGamePage();
  const mode = usePlayMode();
  const gameCode = useParam('gameCode') || undefined;
  const vendorCode = useParam('vassalage');
  const [view, setView] = useState<(typeof views)[number][0]>('play');
  const menu = useQuery(menuQuery(useApi(), page));

  const vendors = lanes.categories
    .flatMap(lanes.vendorsOf)
    .filter((vendor) => launchKindOf(vendor, vendor.gameType) === page);
  const games = menu.data?.filter((game) => vendors.some((vendor) => vendor === lanes.placeOf(game)?.vendor));
  const game = games?.find((one) => one.code === gameCode && (!vendorCode || one.vendorCode === vendorCode));
  const vendor = game
    ? lanes.placeOf(game)?.vendor
    : vendors.find(({ code }) => !vendorCode || code === vendorCode);
  const title = game?.name ?? vendor?.name ?? t(`lottery:title.${page}`);
  usePageTitle(title);

  // The menu says whose game a code is. If it cannot be had, the vendor is asked all the same.
  const isReady = lanes.known && (!gameCode || menu.isFetched);
  if (!isReady || !vendor) {
    let state = <Loader />;
    if (lanes.error) state = <ErrorState error={lanes.error} onRetry={lanes.retry} />;
    else if (isReady)
      state = (
        <EmptyState icon={Ticket} title={t('games.none')} text={t('games.noneHere')}>
          <Link to="/" className={button.secondary}>
            {t('action.backToLobby')}
          </Link>
        </EmptyState>
      );
    return (
      <GameScreen title={title} mode={mode} onBack={leave}>
        <div className={styles.alone}>{state}</div>
      </GameScreen>
    );
  }

  const target: LaunchTarget = game
    ? gameTarget(game, vendor, mode)
    : { ...vendorTarget(vendor), gameCode, mode };
  return (
    <GameScreen title={title} mode={mode} onBack={leave}>
      <div className={styles.layout} data-part="lottery">
        <nav className={styles.side} data-shown={view === 'games'} aria-label={t('lottery:view.games')}>
          {menu.error && !games ? (
            <ErrorState error={menu.error} onRetry={menu.refetch} />
          ) : (
            <DrawMenu games={games} current={game} mode={mode} onChoose={() => setView('play')} />
          )}
        </nav>
        <div className={styles.play} data-shown={view === 'play'}>
          <PageLaunch key={[vendor.code, gameCode, mode].join()} target={target} place={page} />
        </div>
        <OpenedNumbers page={page} target={target} games={games} isShown={view === 'results'}>
          {mode !== 'demo' && <Standing gameType={vendor.gameType} />}
        </OpenedNumbers>
      </div>
      <div className={styles.tabs}>
        {views.map(([name, Icon]) => (
          <button
            key={name}
            type="button"
            className={styles.tab}
            aria-pressed={view === name}
            onClick={() => setView(name)}
          >
            <Icon />
            {t(`lottery:view.${name}`)}
          </button>
        ))}
      </div>
    </GameScreen>
  );
}

/** The three lottery pages: a vendor's game, between the menu of draws and their results. */
export function LotteryPage(): ReactNode {
  const { pathname } = useLocation();
  const page = lotteryPages.find((name) => pathname.startsWith(`/${name}`)) ?? 'lottery';
  return <Lottery key={page} page={page} />;
}

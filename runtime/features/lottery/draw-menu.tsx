import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useCallback } from 'react';
import { lotteryRecentCall } from '../../../schemas/api/endpoints.generated.ts';
import { composeTile } from '../../../schemas/brand/art/tile.ts';
import { useApi } from '../../lib/api.ts';
import { languageCode } from '../../lib/language-choice.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useNow } from '../../lib/use-now.ts';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { Picture } from '../../ui/picture.tsx';
import { Loader } from '../../ui/states.tsx';
import { type Game, tileInput, toGame } from '../catalogue/game.ts';
import { useLanes } from '../catalogue/lanes-context.tsx';
import { useLaunch } from '../launch/launcher.tsx';
import { type PlayMode, gameTarget } from '../launch/target.ts';
import * as styles from './lottery.css.ts';
import { nextDrawsQuery, popularQuery } from './queries.ts';

const shortList = 3;

function Countdown({ to }: { to: number }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useLanguage();
  const seconds = Math.ceil((to - useNow()) / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const time = parts
    .slice(seconds < 3600 ? 1 : 0)
    .map((part) => part.toLocaleString(locale, { minimumIntegerDigits: 2 }))
    .join(':');
  return (
    <span className={styles.detail}>
      {seconds > 0 ? t('lottery:nextDraw', { time }) : t('lottery:drawing')}
    </span>
  );
}

function Thumbnail({ game }: { game: Game }): ReactNode {
  const compose = useCallback(() => composeTile(tileInput(game, 0)), [game]);
  return <Picture image={game.image} compose={compose} className={styles.thumbnail} />;
}

interface DrawMenuProps {
  /** Undefined while they load. */
  games: readonly Game[] | undefined;
  current: Game | undefined;
  mode: PlayMode;
  onChoose: () => void;
}

/** This page's games, with their next draws. The short lists and the times are extras, left out if their calls fail. */
export function DrawMenu({ games, current, mode, onChoose }: DrawMenuProps): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const lanes = useLanes();
  const launch = useLaunch();
  const recent = useOwnQuery(lotteryRecentCall, { language: languageCode(api.language) }).data?.map(toGame);
  const popular = useQuery(popularQuery(api)).data;
  const nextDraws = useQuery(nextDrawsQuery(api)).data;
  if (!games) return <Loader />;

  const here = (list: readonly Game[] = []): Game[] =>
    list.flatMap(({ id }) => games.filter((game) => game.id === id)).slice(0, shortList);
  const lists = [
    [t('lottery:recent'), here(recent)],
    [t('lottery:popular'), here(popular)],
    [t('games.all'), games],
  ] as const;

  function entry(game: Game): ReactNode {
    const vendor = lanes.placeOf(game)?.vendor;
    const drawTime = nextDraws?.get(game.id);
    if (!vendor) return null;
    return (
      <li key={game.id}>
        <button
          type="button"
          className={styles.entry}
          aria-current={game === current || undefined}
          onClick={() => {
            launch(gameTarget(game, vendor, mode));
            onChoose();
          }}
        >
          <Thumbnail game={game} />
          <span className={styles.words}>
            <bdi className={styles.name}>{game.name}</bdi>
            {drawTime ? <Countdown to={drawTime} /> : null}
          </span>
        </button>
      </li>
    );
  }

  if (games.length === 0) return <p className={styles.note}>{t('games.noneHere')}</p>;
  return lists.map(
    ([title, list]) =>
      list.length > 0 && (
        <section key={title} aria-label={title}>
          <h2 className={styles.heading}>{title}</h2>
          <ul>{list.map(entry)}</ul>
        </section>
      ),
  );
}

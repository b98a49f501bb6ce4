import type { ReactNode } from 'react';
import type { Board, Standings } from '../../../schemas/api/leaderboards.ts';
import { dateOptions } from '../../lib/format.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { BannerArt } from '../../ui/banner-art.tsx';
import { Chips } from '../../ui/chips.tsx';
import { stack } from '../../ui/common.css.ts';
import { useReportFormat } from '../../ui/report/format.ts';
import { BoardRules, OwnPlace, Prizes } from './board-facts.tsx';
import * as styles from './leaderboard.css.ts';
import { PlacesTable } from './places-table.tsx';
import { Podium, podiumSize } from './podium.tsx';

interface BoardViewProps {
  board: Board;
  /** Undefined once the board has ended. */
  running: Standings | undefined;
  last: Standings | undefined;
}

const shortTime = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

export function BoardView({ board, running, last }: BoardViewProps): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const isLast = useParam('view') === 'last' || !running;
  const standings = isLast ? last : running;
  const views = [
    { value: undefined, label: t(`leaderboard:running.${board.period}`) },
    { value: 'last', label: t('leaderboard:last') },
  ];
  const span =
    standings &&
    new Intl.DateTimeFormat(locale, dateOptions(locale, shortTime)).formatRange(
      new Date(standings.from),
      new Date(standings.until),
    );
  const games = board.category ? t(`reward:category.${board.category}`) : t('leaderboard:allGames');

  return (
    <>
      <div className={styles.hero}>
        <BannerArt seed={`board ${board.id}`} motif={board.period === 'day' ? 'crown' : 'trophy'} />
        <p className={styles.tag}>
          {t('leaderboard:kind', { period: t(`leaderboard:period.${board.period}`), games })}
        </p>
        <h2 className={styles.heroTitle}>
          <bdi>{board.title}</bdi>
        </h2>
        {board.text && (
          <p className={styles.heroText}>
            <bdi>{board.text}</bdi>
          </p>
        )}
      </div>
      <div className={styles.bar}>
        {running ? (
          <Chips
            label={t('leaderboard:views')}
            param="view"
            current={isLast ? 'last' : undefined}
            options={views}
          />
        ) : (
          <p>{t('leaderboard:ended')}</p>
        )}
        <p className={styles.note}>{span}</p>
      </div>
      <div className={styles.columns}>
        <div className={stack}>
          {standings ? (
            <>
              <Podium standings={standings} />
              <OwnPlace standings={standings} isLast={isLast} />
              {standings.places.length > podiumSize && <PlacesTable standings={standings} />}
            </>
          ) : (
            <p className={styles.blank}>{t('leaderboard:noResult')}</p>
          )}
        </div>
        <div className={stack}>
          {standings && standings.prizes.length > 0 && <Prizes prizes={standings.prizes} />}
          <BoardRules />
        </div>
      </div>
    </>
  );
}

import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useApi } from '../../lib/api.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { Chips } from '../../ui/chips.tsx';
import { stack } from '../../ui/common.css.ts';
import { menuIcons } from '../../ui/icons.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { EmptyState, ErrorState } from '../../ui/states.tsx';
import { BoardView } from './board-view.tsx';
import * as styles from './leaderboard.css.ts';
import { useLeaderboard } from './queries.ts';

function Boards(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const asked = useParam('board') ?? '';
  const { data, error, refetch } = useLeaderboard(/^\d{1,9}$/.test(asked) ? Number(asked) : undefined);
  if (!data && error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data && (!api.live || api.offers('leaderboard'))) return <div className={styles.waiting} aria-busy />;

  const { boards = [], shown } = data ?? {};
  const board = boards.find(({ id }) => id === shown?.id);
  if (!board || !shown)
    return (
      <EmptyState icon={menuIcons.leaderboard} title={t('leaderboard:none')} text={t('leaderboard:noneText')}>
        <Link to="/" className={button.secondary}>
          {t('action.backToLobby')}
        </Link>
      </EmptyState>
    );
  const options = boards.map(({ id, title }) => ({ value: String(id), label: title }));
  return (
    <>
      {boards.length > 1 && (
        <Chips label={t('leaderboard:boards')} param="board" current={String(board.id)} options={options} />
      )}
      <BoardView board={board} running={shown.running} last={shown.last} />
    </>
  );
}

export function LeaderboardPage(): ReactNode {
  const { t } = useTranslation();
  const { site } = useApi();
  return (
    <div className={stack} data-part="leaderboard">
      <PageHeading
        icon={menuIcons.leaderboard}
        title={t('menu.leaderboard')}
        note={t(site.mode === 'demo' ? 'leaderboard:demoNote' : 'leaderboard:note')}
      />
      <Boards />
    </div>
  );
}

import { useInfiniteQuery } from '@tanstack/react-query';
import { Minus, Plus, SearchX, UsersRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { teamMembersCall } from '../../../schemas/api/endpoints.generated.ts';
import type { TeamMember } from '../../../schemas/api/team.ts';
import { defaultPageSize } from '../../../schemas/lists.ts';
import { useParam } from '../../lib/params.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { button } from '../../ui/button.css.ts';
import { filters } from '../../ui/report/filters.css.ts';
import { TextFilter } from '../../ui/report/filters.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { note, report } from '../../ui/report/report.css.ts';
import { EmptyState, ErrorState, Loader } from '../../ui/states.tsx';
import { DrillLink } from './drill-link.tsx';
import { MemberCard } from './member-card.tsx';
import * as styles from './tree.css.ts';
import { useSource } from './use-source.ts';

const takeFocus = (element: HTMLElement | null): void => element?.focus();

interface BranchProps {
  member: TeamMember;
  isHit: boolean;
  /** The first that "Show more" brought. The reader goes on from here, since that button may be gone. */
  isNext: boolean;
}

function Branch({ member, isHit, isNext }: BranchProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <li className={styles.level} {...(isNext && { ref: takeFocus, tabIndex: -1 })}>
      <MemberCard member={member} showsPath={isHit}>
        {member.downlines > 0 && (
          <button
            type="button"
            className={styles.toggle}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? <Minus /> : <Plus />}
            {t('team:tree.downlines', { count: member.downlines })}
          </button>
        )}
      </MemberCard>
      {isOpen && (
        <div className={styles.below}>
          <Level account={member.account} />
        </div>
      )}
    </li>
  );
}

/** Those directly below an account, or below the agent; with `q`, the hits at every level. */
function Level({ account, q, empty }: { account?: string; q?: string; empty?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { queryKey, load } = useSource('downlineManagmentView', teamMembersCall);
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: [...queryKey, account, q],
    queryFn: ({ pageParam: page }) => load({ account, q, page, pageSize: defaultPageSize }),
    initialPageParam: 1,
    getNextPageParam: ({ hasMore }, pages) => (hasMore ? pages.length + 1 : undefined),
    staleTime: 0,
  });
  const [nextPlace, setNextPlace] = useState<number>();
  const failure = error && <ErrorState error={error} onRetry={refetch} />;
  if (!data) return failure ?? <Loader />;
  // A newcomer moves the rest along, so a later page may repeat a member.
  const members = new Map(data.pages.flatMap(({ rows }) => rows).map((member) => [member.id, member]));
  if (members.size === 0) return empty;

  function showMore(): void {
    setNextPlace(members.size);
    void fetchNextPage({ cancelRefetch: false });
  }

  return (
    <div className={styles.level}>
      <ul className={styles.list}>
        {[...members.values()].map((member, place) => (
          <Branch key={member.id} member={member} isHit={Boolean(q)} isNext={place === nextPlace} />
        ))}
      </ul>
      {failure}
      {hasNextPage && (
        <button type="button" className={button.secondary} onClick={showMore}>
          {t('team:tree.more')}
        </button>
      )}
    </div>
  );
}

export function TreePage(): ReactNode {
  const { t } = useTranslation();
  const { timeZone } = useReportFormat();
  const q = useParam('q')?.slice(0, 100);
  const empty = q ? (
    <EmptyState icon={SearchX} title={t('team:nothing')} text={t('team:tree.noneText')} />
  ) : (
    <EmptyState icon={UsersRound} title={t('team:none')} text={t('team:noneText')}>
      <DrillLink page="invitationLinks" className={button.primary}>
        {t('agent:pages.invitationLinks')}
      </DrillLink>
    </EmptyState>
  );
  return (
    <div className={report}>
      <div className={filters}>
        <TextFilter label={t('team:tree.search')} param="q" />
      </div>
      <Level key={q} q={q} empty={empty} />
      <p className={note}>{t('table:zone', { timeZone })}</p>
    </div>
  );
}

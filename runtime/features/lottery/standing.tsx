// The missions and leaderboards that lottery play counts towards. Each is an extra, left out if its call fails.
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  lotteryMissionLeaderboardCall,
  lotteryMissionSummaryCall,
} from '../../../schemas/api/endpoints.generated.ts';
import type { GameCategory } from '../../../schemas/categories.ts';
import { mayAccess } from '../../../schemas/rules/access.ts';
import { useApi } from '../../lib/api.ts';
import { callQuery } from '../../lib/call-query.ts';
import { formatDigits } from '../../lib/format.ts';
import { languageCode } from '../../lib/language-choice.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useOwnQuery } from '../../lib/use-own-query.ts';
import { MemberLink } from '../../ui/member-link.tsx';
import { moneyText, useReportFormat } from '../../ui/report/format.ts';
import { ProgressBar } from '../../ui/reward/reward.tsx';
import { SmartLink } from '../../ui/smart-link.tsx';
import * as styles from './lottery.css.ts';

const refetchInterval = 30_000;

function Missions({ gameType }: { gameType: GameCategory }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const fields = { gameType, language: languageCode(useApi().language) };
  const { data } = useOwnQuery(lotteryMissionSummaryCall, fields, { refetchInterval });
  if (!data || data.missions.length + data.toClaim === 0) return null;
  const percent = new Intl.NumberFormat(locale, { style: 'percent' });
  return (
    <section aria-label={t('lottery:missions')} data-part="lottery-missions">
      <h2 className={styles.heading}>{t('lottery:missions')}</h2>
      <ul>
        {data.missions.map(({ id, title, progress, goal }) => (
          <li key={id} className={styles.mission}>
            <p className={styles.drawHead}>
              <bdi className={styles.name}>{title}</bdi>
              <span className={styles.detail}>
                {percent.format(Math.floor((Number(progress) * 100) / Number(goal)) / 100)}
              </span>
            </p>
            <ProgressBar label={title} done={Number(progress)} goal={Number(goal)} />
          </li>
        ))}
      </ul>
      <MemberLink page="missionLeaderboard" className={styles.more}>
        {data.toClaim > 0 ? t('lottery:toClaim', { count: data.toClaim }) : t('lottery:allMissions')}
      </MemberLink>
    </section>
  );
}

function Leaders({ gameType }: { gameType: GameCategory }): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const format = useReportFormat();
  const fields = { gameType, language: languageCode(api.language) };
  const query = callQuery(api, lotteryMissionLeaderboardCall, fields, {
    select: (boards) => boards.filter(({ places }) => places.length > 0),
  });
  return useQuery({ ...query, refetchInterval }).data?.map(({ id, title, places }) => (
    <section key={id} aria-label={title} data-part="lottery-leaders">
      <h2 className={styles.heading}>
        <bdi>{title}</bdi>
      </h2>
      <ul>
        {places.map(({ place, name, score }) => (
          <li key={place} className={styles.leader}>
            <span className={styles.detail}>{formatDigits(place, format.locale)}</span>
            <bdi className={styles.name}>{name}</bdi>
            <bdi className={styles.detail}>{moneyText(score, format)}</bdi>
          </li>
        ))}
      </ul>
      <SmartLink href={`/leaderboard?board=${id}`} className={styles.more}>
        {t('lottery:wholeBoard')}
      </SmartLink>
    </section>
  ));
}

export function Standing({ gameType }: { gameType: GameCategory }): ReactNode {
  const api = useApi();
  const isMember = mayAccess('member', useSession().role);
  return (
    <>
      {isMember && api.offers('missions') && api.isOn('missions') && <Missions gameType={gameType} />}
      {api.offers('leaderboard') && api.isOn('leaderboard') && <Leaders gameType={gameType} />}
    </>
  );
}

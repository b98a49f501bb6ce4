import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { LotteryPage } from '../../../schemas/rules/launch.ts';
import { useApi } from '../../lib/api.ts';
import { formatDateTime, formatDigits } from '../../lib/format.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { ErrorState, Loader } from '../../ui/states.tsx';
import type { Game } from '../catalogue/game.ts';
import type { LaunchTarget } from '../launch/target.ts';
import * as styles from './lottery.css.ts';
import { drawsQuery } from './queries.ts';

interface OpenedNumbersProps {
  page: LotteryPage;
  target: LaunchTarget;
  games: readonly Game[] | undefined;
  /** On a narrow screen. */
  isShown: boolean;
  /** Below the results. */
  children: ReactNode;
}

const shortTime = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

export function OpenedNumbers({ page, target, games, isShown, children }: OpenedNumbersProps): ReactNode {
  const { t } = useTranslation();
  const { locale } = useLanguage();
  const { vendorCode, gameCode } = target;
  const { data: draws, error, refetch } = useQuery(drawsQuery(useApi(), page, vendorCode, gameCode));
  const nameOf = (code: string): string | undefined =>
    gameCode ? undefined : games?.find((game) => game.code === code && game.vendorCode === vendorCode)?.name;
  // Digit by digit, since a leading zero is part of a lottery number.
  const localised = (text: string): string =>
    text.replace(/\d/g, (digit) => formatDigits(Number(digit), locale));

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <section className={styles.side} data-shown={isShown} aria-label={t('lottery:opened')} tabIndex={0}>
      <h2 className={styles.heading}>{t('lottery:opened')}</h2>
      {!draws && (error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />)}
      {draws?.length === 0 && <p className={styles.note}>{t('lottery:noDraws')}</p>}
      <ul>
        {draws?.map(({ gameCode: code, numero, winNo, openTime }) => (
          <li key={`${code} ${numero}`} className={styles.draw} data-part="draw">
            <p className={styles.drawHead}>
              <bdi className={styles.name}>{nameOf(code) ?? localised(numero)}</bdi>
              <time className={styles.detail}>{formatDateTime(openTime, locale, shortTime)}</time>
            </p>
            <ul className={styles.balls} dir="ltr">
              {winNo.split(',').map((number, index) => (
                // oxlint-disable-next-line react/no-array-index-key -- a draw may hold one number twice
                <li key={index} className={styles.ball}>
                  {localised(number.trim())}
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}

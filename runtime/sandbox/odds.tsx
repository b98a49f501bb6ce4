import type { ReactNode } from 'react';
import { poolPercent, poolStart } from '../../schemas/sandbox/odds.ts';
import { formatAmount, formatNumber, formatPercent, t } from './page.ts';

interface OddsProps {
  rows: { result: ReactNode; chance: number; times: number; jackpot?: boolean | undefined }[];
  returnToPlayer: number;
}

export function Odds({ rows, returnToPlayer }: OddsProps): ReactNode {
  const oneIn = (chance: number): string =>
    formatNumber(1 / chance, { maximumFractionDigits: chance > 0.05 ? 1 : 0 });
  const pool = { percent: formatPercent(poolPercent / 100), start: formatAmount(String(poolStart), true) };
  return (
    <section className="panel odds">
      <h2>{t('odds.title')}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('odds.result')}</th>
            <th scope="col">{t('odds.chance')}</th>
            <th scope="col">{t('odds.pays')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ result, chance, times, jackpot }) => (
            <tr key={times}>
              <th scope="row">{result}</th>
              <td>{t('odds.oneIn', { count: oneIn(chance) })}</td>
              <td>
                <strong>{t('odds.times', { count: times })}</strong>
                {jackpot && <small> {t('odds.plusPool')}</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <strong>{t('odds.return', { percent: formatPercent(returnToPlayer) })}</strong>
        {rows.some(({ jackpot }) => jackpot) && `${t('odds.pool', pool)} `}
        {t('odds.fair')}
      </p>
    </section>
  );
}

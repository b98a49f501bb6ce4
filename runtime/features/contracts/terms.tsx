import type { ReactNode } from 'react';
import type { ContractKind, ContractTerms, Tier } from '../../../schemas/contracts.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Money } from '../../ui/report/cells.tsx';
import type { Column } from '../../ui/report/columns.ts';
import { useReportFormat } from '../../ui/report/format.ts';
import { percentText } from '../../ui/reward/percent-text.ts';
import * as styles from './contracts.css.ts';

export type Term = keyof Tier | 'singleBet';

export const termsOfKind: Record<ContractKind, readonly Term[]> = {
  dividend: ['validBet', 'netRevenue', 'activeMembers', 'rate'],
  daily: ['validBet', 'activeMembers', 'rate'],
  hourly: ['validBet', 'activeMembers', 'rate'],
  realtime: ['rate', 'lossRate', 'singleBet'],
};

export function useTermLabel(kind: ContractKind): (term: Term) => string {
  const { t } = useTranslation();
  return (term) => {
    if (term === 'validBet') return t(`contracts:terms.validBet.${kind === 'realtime' ? 'dividend' : kind}`);
    return t(`contracts:terms.${term === 'rate' && kind === 'realtime' ? 'profitRate' : term}`);
  };
}

/** A list's column for the rate of the highest tier, or both rates of a real-time salary. */
export function useTopRateColumn<Row>(termsOf: (row: Row) => ContractTerms | undefined): Column<Row> {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  return {
    kind: 'text',
    header: t('contracts:page.topRate'),
    value(row) {
      const { rate, lossRate } = termsOf(row)?.tiers.at(-1) ?? {};
      return [rate, lossRate].flatMap((each) => (each ? percentText(each, locale) : [])).join(' / ');
    },
  };
}

/** A ladder is read across its tiers, so it stays a table on a phone, and scrolls before a figure breaks. */
export function Terms({ kind, terms }: { kind: ContractKind; terms: ContractTerms }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useReportFormat();
  const labelOf = useTermLabel(kind);
  const hasTiers = kind !== 'realtime';

  function figureOf(tier: Tier, term: Term): ReactNode {
    if (term === 'activeMembers') return tier.activeMembers.toLocaleString(locale);
    if (term === 'rate' || term === 'lossRate') return <strong>{percentText(tier[term], locale)}</strong>;
    return <Money amount={(term === 'singleBet' ? terms.singleBet : tier[term]) ?? '0'} />;
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
    <div className={styles.termsFrame} tabIndex={0}>
      <table className={styles.terms} aria-label={t('contracts:terms.title')} data-part="terms">
        <thead>
          <tr>
            {hasTiers && <th scope="col">{t('contracts:terms.tier')}</th>}
            {termsOfKind[kind].map((term) => (
              <th key={term} scope="col">
                {labelOf(term)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {terms.tiers.map((tier, index) => (
            <tr key={tier.rate}>
              {hasTiers && <th scope="row">{(index + 1).toLocaleString(locale)}</th>}
              {termsOfKind[kind].map((term) => (
                <td key={term}>{figureOf(tier, term)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

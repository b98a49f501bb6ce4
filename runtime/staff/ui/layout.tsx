import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { usePageTitle } from '../../lib/page-title.ts';
import { stack } from '../../ui/common.css.ts';
import { ErrorState, Loader } from '../../ui/states.tsx';
import * as styles from './console.css.ts';

interface SectionProps {
  title: string;
  note?: ReactNode;
  /** Buttons beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

function Head({ note, actions, children }: Omit<SectionProps, 'title'>): ReactNode {
  return (
    <div className={styles.head}>
      <div className={styles.headText}>
        {children}
        {note && <p className={styles.note}>{note}</p>}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

/** A screen with its heading, which names the browser's tab too. */
export function Page({ title, note, actions, children }: SectionProps): ReactNode {
  usePageTitle(title);
  return (
    <div className={stack}>
      <Head note={note} actions={actions}>
        <h1 className={styles.title}>
          <bdi>{title}</bdi>
        </h1>
      </Head>
      {children}
    </div>
  );
}

export function Card({ title, note, actions, children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section className={styles.card} aria-labelledby={id}>
      <Head note={note} actions={actions}>
        <h2 id={id} className={styles.cardTitle}>
          {title}
        </h2>
      </Head>
      {children}
    </section>
  );
}

/** Labels with their values. One without a value is left out. */
export function Facts({
  facts,
}: {
  facts: readonly (readonly [label: string, value: ReactNode])[];
}): ReactNode {
  const given = facts.filter(([, value]) => Boolean(value) || value === 0);
  return (
    <dl className={styles.facts}>
      {given.map(([label, value]) => (
        <div key={label} className={styles.fact}>
          <dt className={styles.note}>{label}</dt>
          <dd className={styles.factValue}>{typeof value === 'string' ? <bdi>{value}</bdi> : value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A query's data once it is there, and until then its loading or its failure. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>): ReactNode {
  if (data !== undefined) return children(data);
  return error ? <ErrorState error={error} onRetry={refetch} /> : <Loader />;
}

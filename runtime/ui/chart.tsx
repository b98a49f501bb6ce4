import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Day } from '../../schemas/rules/days.ts';
import type { Drawing } from './chart-plot.ts';
import * as styles from './chart.css.ts';
import { screenReaderOnly } from './common.css.ts';
import { ErrorState } from './states.tsx';

export interface Series<Row> {
  /** Unique within the chart. */
  label: string;
  tone: keyof typeof styles.tones;
  /** A count, or an amount as a decimal string. As a float it only sizes the drawing. */
  value: (row: Row) => number | string;
  /** The exact figure, for the reader. */
  text: (row: Row) => string;
}

interface ChartProps<Row> {
  title: string;
  /** Heads the column of days, for screen readers. */
  dayHeader: string;
  /** One for each day, empty days too, oldest first. */
  rows: readonly Row[];
  /** They share one scale, so give counts and amounts a chart each. */
  series: readonly Series<Row>[];
  /** Bars by default. Lines suit a level, such as a balance. */
  shape?: Drawing['shape'];
  /** Short, since it labels the axis too. */
  formatDay: (day: Day) => string;
  /** A round number on the scale. */
  formatTick: (value: number) => string;
}

type PlotData = Pick<Drawing, 'days' | 'values' | 'shape' | 'isCount'>;

/** Series by day. Its key shows the figures of the day under the pointer, or else of the last. */
export function Chart<Row extends { day: Day }>(props: ChartProps<Row>): ReactNode {
  const { title, dayHeader, rows, series, shape = 'bars', formatDay, formatTick } = props;
  const box = useRef<HTMLDivElement>(null);
  const key = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<number>();
  const library = useQuery({
    queryKey: ['chart-plot'],
    queryFn: async () => ({ drawPlot: (await import('./chart-plot.ts')).drawPlot }),
    staleTime: 'static',
  });
  const drawPlot = library.data?.drawPlot;
  const data: PlotData = {
    days: rows.map(({ day }) => formatDay(day)),
    values: series.map(({ value }) => rows.map((row) => Number(value(row)))),
    shape,
    isCount: series.every(({ value }) => rows.every((row) => typeof value(row) === 'number')),
  };
  const draw = useEffectEvent(() => {
    if (!box.current || !key.current) return undefined;
    const swatches = [...key.current.querySelectorAll('[data-swatch]')];
    return drawPlot?.(box.current, swatches, { ...data, formatTick, onPoint: setPointed });
  });
  // Callers make their rows and series anew at each render, so the figures decide when to draw again.
  const drawn = drawPlot && JSON.stringify([data, series.map(({ label }) => label)]);
  useEffect(() => (drawn ? draw() : undefined), [drawn]);

  const current = rows[pointed ?? -1] ?? rows.at(-1);
  if (!current) return null;
  return (
    <figure className={styles.chart} data-part="chart">
      <figcaption>
        <strong>{title}</strong>
        <div ref={key} className={styles.key} aria-hidden>
          <span>{formatDay(current.day)}</span>
          {series.map(({ label, tone, text }) => (
            <span key={label} className={styles.entry}>
              <span className={styles.tones[tone]} data-swatch />
              {label}
              <bdi className={styles.reading}>{text(current)}</bdi>
            </span>
          ))}
        </div>
      </figcaption>
      {library.error ? (
        <ErrorState error={library.error} onRetry={library.refetch} />
      ) : (
        <div ref={box} className={styles.plot} aria-hidden />
      )}
      <div className={screenReaderOnly}>
        <table aria-label={title}>
          <thead>
            <tr>
              {[dayHeader, ...series.map(({ label }) => label)].map((header) => (
                <th key={header} scope="col">
                  {header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, place) => (
              <tr key={row.day}>
                <th scope="row">{data.days[place]}</th>
                {series.map(({ label, text }) => (
                  <td key={label}>{text(row)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </figure>
  );
}

import { dateOptions } from '../../lib/format.ts';

interface Reading {
  time: string;
  day: string;
  /** Such as `GMT+6`. It follows summer time. */
  offset: string;
}

/** Reads instants as a wall clock in the brand's time zone does. */
export function brandClock(timeZone: string, locale: string): (instant: number) => Reading {
  const time = new Intl.DateTimeFormat(locale, { timeZone, timeStyle: 'medium', hourCycle: 'h23' });
  const day = new Intl.DateTimeFormat(locale, dateOptions(locale, { timeZone, dateStyle: 'medium' }));
  const zone = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'shortOffset' });
  return (instant) => ({
    time: time.format(instant),
    day: day.format(instant),
    offset: zone.formatToParts(instant).find(({ type }) => type === 'timeZoneName')?.value ?? timeZone,
  });
}

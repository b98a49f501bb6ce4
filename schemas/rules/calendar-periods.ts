import { type Day, addDays } from './days.ts';

export type CalendarPeriod = 'day' | 'week' | 'month';

/** The first day of the period that holds this day. A week starts on Monday. */
export function firstDayOf(period: CalendarPeriod, day: Day): Day {
  if (period === 'month') return `${day.slice(0, 8)}01`;
  return period === 'week' ? addDays(day, -((new Date(day).getUTCDay() + 6) % 7)) : day;
}

/** The first day of the period after the one that holds this day. */
export function firstDayAfter(period: CalendarPeriod, day: Day): Day {
  return firstDayOf(period, addDays(firstDayOf(period, day), { day: 1, week: 7, month: 31 }[period]));
}

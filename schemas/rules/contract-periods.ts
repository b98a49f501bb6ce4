import type { AgentSettings, ContractKind } from '../contracts.ts';
import { addDays, dayOf, startOfDay, wallTime } from './days.ts';

/** `start` is included, and `end` is not. */
export interface Period {
  start: Date;
  end: Date;
}

export interface Calendar extends Pick<AgentSettings, 'dividendPeriod'> {
  timeZone: string;
}

const minuteMs = 60_000;
const slotMs = 5 * minuteMs;

/** The start of the five minutes that hold this instant. Every period starts with such a slot, in every zone. */
export function slotStart(instant: Date): Date {
  return new Date(Math.floor(instant.getTime() / slotMs) * slotMs);
}

/** In a zone such as India's, a clock hour starts at half past in UTC. */
export function hourStart(instant: Date, timeZone: string): Date {
  const slot = slotStart(instant);
  return new Date(slot.getTime() - Number(wallTime(slot, timeZone).slice(14, 16)) * minuteMs);
}

function hourAt(instant: Date, timeZone: string): Period {
  const start = hourStart(instant, timeZone);
  return { start, end: new Date(start.getTime() + 60 * minuteMs) };
}

function daysAt(
  kind: 'daily' | 'dividend',
  instant: Date,
  { timeZone, dividendPeriod }: Calendar,
): [string, string] {
  const day = dayOf(instant, timeZone);
  if (kind === 'daily') return [day, addDays(day, 1)];
  const [first, middle] = [`${day.slice(0, 8)}01`, `${day.slice(0, 8)}16`];
  const next = `${addDays(first, 31).slice(0, 8)}01`;
  if (dividendPeriod === 'month') return [first, next];
  return day < middle ? [first, middle] : [middle, next];
}

/** The period of this kind that holds an instant. */
export function periodAt(kind: ContractKind, instant: Date, calendar: Calendar): Period {
  if (kind === 'hourly') return hourAt(instant, calendar.timeZone);
  if (kind === 'realtime')
    return { start: slotStart(instant), end: new Date(slotStart(instant).getTime() + slotMs) };
  const [first, next] = daysAt(kind, instant, calendar);
  return { start: startOfDay(first, calendar.timeZone), end: startOfDay(next, calendar.timeZone) };
}

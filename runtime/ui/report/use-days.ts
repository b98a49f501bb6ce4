import { useSyncExternalStore } from 'react';
import { type Day, type DayRange, addDays, dayOf, isDay } from '../../../schemas/rules/days.ts';
import { useParam } from '../../lib/params.ts';
import { useChoice } from './address.ts';
import { useReportFormat } from './format.ts';

/** Each preset's first and last day, counted from today. `all` has no ends. */
const offsets = {
  all: undefined,
  today: [0, 0],
  previous7: [-6, 0],
  previous30: [-29, 0],
  next7: [0, 6],
  next30: [0, 29],
} as const;
type DayPreset = keyof typeof offsets;

export const pastPresets: readonly DayPreset[] = ['today', 'previous7', 'previous30'];
/** For a list whose days may lie ahead. */
export const everyPreset: readonly DayPreset[] = [...pastPresets, 'next7', 'next30'];

export interface Days {
  /** For the request. */
  range: DayRange;
  /** Undefined for a range of the reader's own. */
  preset: DayPreset | undefined;
  presets: readonly DayPreset[];
}

export function presetRange(preset: DayPreset, today: Day): DayRange {
  const [from, to] = offsets[preset]?.map((days) => addDays(today, days)) ?? [];
  return { from, to };
}

function eachMinute(check: () => void): () => void {
  const timer = setInterval(check, 60_000);
  return () => clearInterval(timer);
}

/** The days that the address asks for, in `days` or in `from` and `to`. Give the result to a `DateFilter`. */
export function useDays(usual: DayPreset = 'previous7', others: readonly DayPreset[] = pastPresets): Days {
  const { timeZone } = useReportFormat();
  const today = useSyncExternalStore(eachMinute, () => dayOf(new Date(), timeZone));
  const presets = others.includes(usual) ? others : [usual, ...others];
  const preset = useChoice('days', presets) ?? usual;
  const from = useParam('from');
  const to = useParam('to');
  if (isDay(from) && isDay(to) && from <= to) return { range: { from, to }, preset: undefined, presets };
  return { range: presetRange(preset, today), preset, presets };
}

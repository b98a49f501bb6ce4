import type { Clock } from './clock.ts';

export const minuteMs = 60_000;
export const hourMs = 60 * minuteMs;
export const dayMs = 24 * hourMs;

export function later({ clock }: { clock: Clock }, delayMs: number): Date {
  return new Date(clock().getTime() + delayMs);
}

import { expect, test } from 'vitest';
import { brandClock } from './brand-clock.ts';

test.each([
  ['Asia/Dhaka', '2025-01-15T18:00:05Z', '00:00:05', '16 Jan 2025', 'GMT+6'],
  ['Asia/Kathmandu', '2025-01-15T12:00:00Z', '17:45:00', '15 Jan 2025', 'GMT+5:45'],
  ['Africa/Cairo', '2025-04-24T21:59:59Z', '23:59:59', '24 Apr 2025', 'GMT+2'],
  ['Africa/Cairo', '2025-04-24T22:00:00Z', '01:00:00', '25 Apr 2025', 'GMT+3'],
])('in %s, %s is %s on %s, %s', (timeZone, instant, time, day, offset) => {
  expect(brandClock(timeZone, 'en-GB')(Date.parse(instant))).toEqual({ time, day, offset });
});

import { expect, test } from 'vitest';
import { currentSurface, recordedSurface } from '../../cli/tasks/public-surface.ts';

test('nothing that a release offered has gone', async () => {
  const [recorded, current] = [recordedSurface(), new Set(await currentSurface())];
  expect([...new Set(recorded.map((line) => line.split(' ')[0]))].join(' ')).toBe(
    'call command config error event export page preset state string',
  );
  expect(recorded.filter((line) => !current.has(line))).toEqual([]);
});

import { expect, test } from 'vitest';
import { Afterwards } from './afterwards.ts';

test('a stopping server waits for work that other work starts, and a failure holds nothing up', async () => {
  const seen: unknown[] = [];
  const afterwards = new Afterwards((error) => seen.push(error));
  afterwards.run(async () => {
    afterwards.run(async () => void seen.push('mailed'));
    throw new Error('Failed');
  });
  await afterwards.settled();
  expect(seen).toEqual([new Error('Failed'), 'mailed']);
});

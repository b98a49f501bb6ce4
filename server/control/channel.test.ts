import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { prepareDatabase } from '../../tests/support/database.ts';
import { scratchRoot } from '../../tests/support/scratch-root.ts';
import { claimFolder } from '../db/folder-lock.ts';
import { openStore, withTasks } from '../store.ts';
import { ControlChannel } from './channel.ts';

test('a backup whose sender is interrupted stops, and leaves no file', async () => {
  const database = await prepareDatabase({ embedded: true });
  const store = await openStore(database);
  onTestFinished(() => store.close().then(database.dispose));
  const [dataDir, folder] = [await scratchRoot(), await scratchRoot()];
  const errors: unknown[] = [];
  const channel = new ControlChannel((error) => errors.push(error));
  await claimFolder(dataDir, channel.server);
  onTestFinished(() => void channel.server.close());
  channel.open(store);
  const backUp = (signal?: AbortSignal) =>
    withTasks({ dataDir, signal }, (perform) =>
      perform({ name: 'backUp', input: { file: join(folder, 'a.backup'), force: false } }),
    );

  const interruption = new AbortController();
  const senderGone = new Promise((resolve) => {
    channel.server.on('connection', (socket) =>
      socket.once('data', () => socket.on('end', () => interruption.abort()).on('close', resolve)),
    );
  });
  // This holds the store's one connection, and so the backup, until the channel knows.
  await store.db.transaction().execute(async () => {
    await expect(backUp(interruption.signal)).rejects.toMatchObject({ name: 'AbortError' });
    await senderGone;
  });
  await channel.drain();
  expect([readdirSync(folder), errors]).toEqual([[], []]);

  channel.open(store);
  await backUp();
  expect(readdirSync(folder)).toEqual(['a.backup']);
});

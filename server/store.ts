import { setTimeout as sleep } from 'node:timers/promises';
import type { ResolvedMerchant } from '../schemas/merchant.ts';
import { type Clock, systemClock } from './clock.ts';
import { ControlChannel, sendTask } from './control/channel.ts';
import {
  type OpenDatabase,
  type Task,
  type TaskName,
  type TaskResult,
  performTask,
} from './control/tasks.ts';
import { claimFolder } from './db/folder-lock.ts';
import { migrate } from './db/migrate.ts';
import type { Db } from './db/tables.ts';
import { type Problem, refusal } from './problem.ts';

export interface StoreOptions {
  /** Absolute. Not touched when there is a `databaseUrl`. */
  dataDir: string;
  databaseUrl?: string | undefined;
  clock?: Clock;
  /** Leaves the database at the release that it has, for a backup or a restore. */
  asItIs?: boolean | undefined;
  afterRestore?: () => Promise<unknown>;
  progress?: (message: string) => void;
  /** Told of each failure that is no caller's fault. By default it goes to standard error. */
  onError?: (error: unknown) => void;
}

export interface Store extends OpenDatabase {
  close: () => Promise<void>;
}

function logError(error: unknown): void {
  console.error(error);
}

/** The embedded store runs without `fsync`, so a power cut could lose a payment that it had acknowledged. */
export function checkStore(
  merchants: readonly ResolvedMerchant[],
  databaseUrl: string | undefined,
): Problem[] {
  return merchants
    .filter(({ mode }) => mode === 'production' && !databaseUrl)
    .map(({ id }) => ({
      severity: 'error',
      code: 'production-needs-postgres',
      merchantId: id,
      path: 'mode',
      message: `"${id}" is in production mode, and the embedded database is for demos only.`,
      hint: 'Set DATABASE_URL to a PostgreSQL 15 or later, or set "mode": "demo".',
    }));
}

async function migrated(db: Db, { clock = systemClock, asItIs }: StoreOptions): Promise<OpenDatabase> {
  try {
    return { db, clock, migrated: asItIs ? [] : await migrate({ db, clock }) };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** The open store; or, when another process has the data folder, that process's socket. */
async function tryOpen(options: StoreOptions): Promise<Store | { holder: string }> {
  const { dataDir, databaseUrl, afterRestore, progress = () => {}, onError = logError } = options;
  // Each driver is imported only where it is the one in use.
  if (databaseUrl) {
    const { openPostgres } = await import('./db/postgres.ts');
    const database = await migrated(await openPostgres(databaseUrl, onError), options);
    return { ...database, close: () => database.db.destroy() };
  }

  const channel = new ControlChannel(onError);
  const holder = await claimFolder(dataDir, channel.server);
  if (holder) return { holder };
  try {
    const { openPglite } = await import('./db/pglite.ts');
    const database = await migrated(await openPglite(dataDir, progress), options);
    // Until it is up to date, it can do no other process's task.
    if (!options.asItIs) channel.open({ ...database, afterRestore });
    const close = async (): Promise<void> => {
      await channel.drain();
      await database.db.destroy();
      channel.server.close();
    };
    return { ...database, close };
  } catch (error) {
    channel.server.close();
    throw error;
  }
}

/** Opens the database and brings it up to date. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const store = await tryOpen(options);
  if (!('holder' in store)) return store;
  throw refusal(
    'data-folder-in-use',
    `Another Livery process is using the data folder ${options.dataDir}.`,
    'Stop it, or give this one a folder of its own with --data-dir.',
  );
}

export type Perform = <Name extends TaskName>(task: Task<Name>) => Promise<TaskResult<Name>>;

const retryDelayMs = 200;

/** Runs a command's tasks on the database: directly, or through the process that has the data folder. */
export async function withTasks<Result>(
  options: StoreOptions & { signal?: AbortSignal },
  work: (perform: Perform) => Promise<Result>,
): Promise<Result> {
  let access = await tryOpen(options);
  if ('holder' in access) options.progress?.('Going through the running server.');
  const perform: Perform = async (task) => {
    while ('holder' in access) {
      const reply = await sendTask(access.holder, task, options.signal);
      if (reply) return reply.result;
      await sleep(retryDelayMs, undefined, { signal: options.signal });
      access = await tryOpen(options);
    }
    options.signal?.throwIfAborted();
    return performTask(access, task, options.signal);
  };
  try {
    return await work(perform);
  } finally {
    if (!('holder' in access)) await access.close();
  }
}

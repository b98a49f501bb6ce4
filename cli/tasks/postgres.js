import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { chown, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findOnPath, installDebianPackage, isExecutable, isRoot, run, TaskError } from './task.js';

/** Debian keeps the server's programs off PATH, in a folder per version. */
const debianVersions = '/usr/lib/postgresql';

/** @returns {string | undefined} */
export function findPrograms() {
  const versions = existsSync(debianVersions) ? readdirSync(debianVersions) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  const initdb =
    findOnPath('initdb') ??
    newestFirst.map((version) => join(debianVersions, version, 'bin/initdb')).find(isExecutable);
  return initdb && dirname(realpathSync(initdb));
}

/** @returns {Promise<number>} */
export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const address = probe.address();
  await once(probe.close(), 'close');
  if (typeof address !== 'object' || !address) throw new Error('The probe has no port');
  return address.port;
}

/**
 * PostgreSQL refuses to run as root.
 * @returns {{ uid: number, gid: number } | undefined}
 */
function unprivilegedUser() {
  if (!isRoot) return undefined;
  /** @type {(flag: string) => number} */
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/**
 * Runs `work` with the address of a PostgreSQL server: `TEST_DATABASE_URL`, else a throwaway one on loopback.
 * @template Result
 * @param {(url: string) => Promise<Result>} work
 * @param {{ durable?: boolean }} [options] A throwaway server flushes to disk only if `durable`.
 * @returns {Promise<Result>}
 */
export function withPostgres(work, options) {
  const url = process.env.TEST_DATABASE_URL;
  return url ? work(url) : withOwnPostgres(work, options);
}

/**
 * Runs `work` with a throwaway server, and a function that crashes it and starts it again.
 * @template Result
 * @param {(url: string, crash: () => Promise<void>) => Promise<Result>} work
 * @param {{ durable?: boolean }} [options]
 * @returns {Promise<Result>}
 */
export async function withOwnPostgres(work, { durable = false } = {}) {
  if (!findPrograms()) await installDebianPackage('postgresql');
  const programs = findPrograms();
  if (!programs) {
    throw new TaskError(
      'These tests need PostgreSQL 15 or later. Name a server in TEST_DATABASE_URL, or install one:\n\n' +
        '  sudo apt-get install postgresql\n',
    );
  }

  const folder = await mkdtemp(join(tmpdir(), 'livery-postgres-'));
  const user = unprivilegedUser();
  /** @type {(program: string, ...args: string[]) => Promise<void>} */
  const postgres = (program, ...args) =>
    run(join(programs, program), ['-D', 'data', ...args], {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 2],
    });
  try {
    if (user) await chown(folder, user.uid, user.gid);
    const password = randomBytes(16).toString('hex');
    await writeFile(join(folder, 'password'), password, { mode: 0o600 });
    if (user) await chown(join(folder, 'password'), user.uid, user.gid);
    const login = ['--username=livery', '--pwfile=password', '--auth=scram-sha-256'];
    await postgres('initdb', ...login, '--encoding=UTF8', '--no-locale', '--no-sync');
    const port = await freePort();
    const settings = `-p ${port} -h 127.0.0.1 -c unix_socket_directories= -c fsync=${durable}`;
    await postgres('pg_ctl', 'start', '--wait', '--log=log', '-o', settings);
    const crash = () => postgres('pg_ctl', 'restart', '--wait', '--mode=immediate', '--log=log');
    try {
      return await work(`postgres://livery:${password}@127.0.0.1:${port}/postgres`, crash);
    } finally {
      await postgres('pg_ctl', 'stop', '--wait', '--mode=immediate');
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

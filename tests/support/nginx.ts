import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findOnPath, installDebianPackage, isExecutable, isRoot } from '../../cli/tasks/task.js';

const findNginx = () => findOnPath('nginx') ?? ['/usr/sbin/nginx'].find(isExecutable);

/** A real nginx, with these lines in its `http` block. As root, it is installed if need be. */
export async function startNginx(http: string) {
  if (!findNginx()) await installDebianPackage('nginx-light');
  const program = findNginx();
  if (!program) throw new Error('This test needs nginx: sudo apt-get install nginx-light');

  const folder = await mkdtemp(join(tmpdir(), 'livery-nginx-'));
  const drafts = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; pid pid; error_log stderr notice; ${isRoot ? 'user root;' : ''} events {}
    http {
      access_log off; ${drafts.join(' ')}
      types { text/html html; text/css css; application/javascript js; image/svg+xml svg; image/png png; }
      ${http}
    }`,
  );
  const child = spawn(program, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const ended = once(child, 'close').then(() => rm(folder, { recursive: true }));
  let log = '';
  await new Promise<void>((resolve, reject) => {
    child.stderr.on('data', (text) => (log += text).includes('start worker process') && resolve());
    ended.then(() => reject(new Error(`nginx did not start:\n${log}`)), reject);
  });
  return {
    stop() {
      child.kill();
      return ended;
    },
  };
}

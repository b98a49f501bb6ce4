// The guide's own config, settings and nginx file, with this test's ports and paths.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { packageRoot } from '../cli/package-root.ts';
import { freePort } from '../cli/tasks/postgres.js';
import { fileBodyType, maxUploadBytes } from '../schemas/uploads.ts';
import { countryDatabase } from './support/country-file.ts';
import { postgresUrl, prepareDatabase } from './support/database.ts';
import { getLocal } from './support/http.ts';
import { livery, startLivery } from './support/livery.ts';
import { startNginx } from './support/nginx.ts';

const guide = readFileSync(join(packageRoot, 'docs/launch.md'), 'utf8');
const blockWith = (words: string) =>
  [...guide.matchAll(/```\w+\n(.*?)```/gs)].map(([, block]) => block).find((block) => block.includes(words))!;

test.runIf(postgresUrl)('the guide leads to a live brand behind nginx', { timeout: 240_000 }, async () => {
  const { dataDir: cwd, databaseUrl, dispose } = await prepareDatabase();
  onTestFinished(dispose);
  const settings = [...blockWith('LIVERY_TRUST_PROXY').matchAll(/^(\w+)=(.*)$/gm)].map((line) =>
    line.slice(1),
  );
  const own = { DATABASE_URL: databaseUrl, LIVERY_COUNTRY_FILE: 'countries.mmdb' };
  const launch = { cwd, env: { ...Object.fromEntries(settings), ...own } };
  writeFileSync(join(cwd, 'countries.mmdb'), countryDatabase('127.0.0', { country: { iso_code: 'MT' } }));

  await livery(['init', 'acme', '--template', 'production', '--name', 'Acme Play', '--yes'], launch);
  writeFileSync(join(cwd, 'merchants/acme/merchant.production.json'), blockWith('"allowedCountries"'));
  await livery(['validate', '--strict', '--env', 'production'], launch);
  await livery(['staff', 'add', 'maya'], launch);
  await livery(['build', '--env', 'production'], launch);
  const serve = () => startLivery(['serve', '--env', 'production', '--no-build'], launch);
  const servers = await Promise.all([serve(), serve()]);
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.stop()));
  });

  const certificate =
    'req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=play';
  const names = ['-addext', 'subjectAltName=DNS:play.example,DNS:staff.example'];
  execFileSync('openssl', [...certificate.split(' '), ...names], { cwd, stdio: 'ignore' });
  const [plainPort, port] = [await freePort(), await freePort()];
  const nginx = await startNginx(
    blockWith('upstream livery')
      .replace(/:400([12])/g, (_, number) => `:${servers[number - 1].port}`)
      .replace('listen 80', `listen 127.0.0.1:${plainPort}`)
      .replace('listen 443', `listen 127.0.0.1:${port}`)
      .replaceAll('/etc/ssl/livery', cwd),
  );
  onTestFinished(() => nginx.stop());

  async function ask(host: string, path: string, headers = {}, body?: Buffer) {
    const target = { host: '127.0.0.1', port, path, ca: readFileSync(join(cwd, 'fullchain.pem')) };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const sent = { method: body ? 'POST' : 'GET', headers: { host, ...headers }, agent: false };
      request({ ...target, ...sent }, resolve)
        .on('error', reject)
        .end(body);
    });
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  expect((await getLocal(`http://play.example:${plainPort}/rng`)).headers.location).toBe(
    'https://play.example/rng',
  );
  expect(await ask('play.example', '/')).toMatchObject({
    body: expect.stringContaining('<title>Acme Play'),
    headers: {
      'content-security-policy': expect.stringContaining('upgrade-insecure-requests'),
      'x-request-id': expect.stringMatching(/^[\da-f]{32}$/),
    },
  });
  // An address of no known country would be refused, if a visitor could choose it.
  const lobby = await ask('play.example', '/wps/member/info', { 'x-forwarded-for': '192.0.2.1' });
  expect(JSON.parse(lobby.body).errorCode).toBe('login-required');
  const picture = Buffer.alloc(maxUploadBytes);
  const upload = await ask('play.example', '/wps/member/uploads', { 'content-type': fileBodyType }, picture);
  expect(upload.status).toBe(401);

  const statusOf = async (host: string, path: string) => (await ask(host, path)).status;
  expect([await statusOf('staff.example', '/staff/'), await statusOf('play.example', '/staff/')]).toEqual([
    200, 404,
  ]);
  expect((await ask('staff.example', '/')).headers.location).toBe('/staff/');
  expect(await statusOf('play.example', '/readyz')).toBe(404);
  await servers[0].stop();
  for (let count = 0; count < 4; count++) expect(await statusOf('play.example', '/healthz')).toBe(200);
});

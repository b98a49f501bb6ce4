// Real server processes on one PostgreSQL database, called over HTTP.
import { randomUUID } from 'node:crypto';
import { type CallName, calls } from '../../schemas/api/calls.ts';
import { issueGameToken } from '../../server/modules/bets/tokens.ts';
import { listSessions } from '../../server/modules/sessions/store.ts';
import { signBody, signatureHeader } from '../../server/providers/vendors/hub88/signature.ts';
import { openStore } from '../../server/store.ts';
import { prepareDatabase } from './database.ts';
import { hub88Config, hub88Secrets, hubKeys } from './hub88.ts';
import { type RunningLivery, runLivery, startLivery } from './livery.ts';
import { memberTools } from './members.ts';
import { writeMerchant } from './merchant-files.ts';
import { resolveMerchant } from './resolve-merchant.ts';

export function post({ port }: RunningLivery, path: string, body: string | Buffer, headers: object) {
  const request = { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } };
  return fetch(`http://127.0.0.1:${port}${path}`, { ...request, signal: AbortSignal.timeout(30_000) });
}

/** The envelope. */
export async function callServer(
  server: RunningLivery,
  name: CallName,
  fields: object | Buffer,
  headers = {},
) {
  const { method, path } = calls[name];
  const query =
    method === 'GET' ? `?${new URLSearchParams(fields as Record<string, string>).toString()}` : '';
  const response = await fetch(`http://127.0.0.1:${server.port}${path}${query}`, {
    method,
    headers: { merchant: 'acme', 'content-type': 'application/json', ...headers },
    ...(method !== 'GET' && { body: Buffer.isBuffer(fields) ? fields : JSON.stringify(fields) }),
    signal: AbortSignal.timeout(30_000),
  });
  return response.json();
}

/** The wallet's status. */
export async function callWalletOf(
  server: RunningLivery,
  step: 'bet' | 'win',
  fields: object,
): Promise<string> {
  const usual = { request_uuid: randomUUID(), game_code: 'reels', currency: 'EUR', is_free: false };
  const body = JSON.stringify({ ...usual, round_closed: true, ...fields });
  const signed = { [signatureHeader]: signBody(body, hubKeys.privateKey) };
  const response = await post(server, `/vendor/hub88/transaction/${step}`, body, signed);
  return response.ok ? (await response.json()).status : `HTTP ${response.status}`;
}

export async function openCluster(postgres: string, env: NodeJS.ProcessEnv = {}, clock = () => new Date()) {
  const { dataDir, databaseUrl, dispose } = await prepareDatabase({ server: postgres });
  const config = {
    ...hub88Config({ catalog: 'games.csv', wallet: { openingGrant: '0' } }),
    flags: { agent: true, agentContracts: true, rebate: false },
  };
  await writeMerchant(dataDir, 'acme', config, { 'games.csv': 'code,name,vendor\nreels,Reels,ACME\n' });
  // A test may crash the database under this connection too.
  const store = await openStore({ dataDir, databaseUrl, clock, onError: () => {} });
  const scope = {
    db: store.db,
    clock,
    merchant: await resolveMerchant('acme', { ...config, ...hub88Config() }),
  };
  const launch = { cwd: dataDir, env: { ...hub88Secrets, DATABASE_URL: databaseUrl, ...env } };
  const started: RunningLivery[] = [];
  const tools = memberTools(scope);

  return {
    ...tools,
    run: (...args: string[]) => runLivery(args, launch),
    async start() {
      const server = await startLivery(['serve', '--api-only'], launch);
      started.push(server);
      return server;
    },
    /** A member without money, with a session and a game token. */
    async player(upline_id?: number) {
      const member = await tools.member({ upline_id });
      const [{ id: sessionId }] = await listSessions(scope, member.id);
      const game = { connection: 'hub88', vendorCode: 'ACME', category: 'RNG' } as const;
      return { ...member, seat: await issueGameToken(scope, { memberId: member.id, sessionId, ...game }) };
    },
    async close() {
      await Promise.all(started.map((server) => server.stop('SIGKILL')));
      await store.close();
      await dispose();
    },
  };
}

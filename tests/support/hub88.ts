// Hub88's side of the wallet protocol, for tests: a brand that is connected to it, and players with game tokens.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { FastifyInstance } from 'fastify';
import { parse, stringify } from 'lossless-json';
import type { CatalogueGame } from '../../schemas/catalogue.ts';
import type { GameCategory } from '../../schemas/categories.ts';
import { issueGameToken } from '../../server/modules/bets/tokens.ts';
import { balanceOf } from '../../server/modules/ledger/balances.ts';
import { type Line, postTransfer } from '../../server/modules/ledger/transfers.ts';
import { listSessions } from '../../server/modules/sessions/store.ts';
import { isSigned, signBody, signatureHeader } from '../../server/providers/vendors/hub88/signature.ts';
import { giveBonus } from './bonuses.ts';
import type { TestBrand } from './platform.ts';

// Short keys are quick to make and to sign with, and the server takes RSA of any length.
export const newKeys = () => generateKeyPairSync('rsa', { modulusLength: 1024 });
export const hubKeys = newKeys();
export const operatorKeys = newKeys();

export const hub88Secrets = {
  LIVERY_HUB88_PUBLIC_KEY: hubKeys.publicKey.export({ type: 'spki', format: 'pem' }).toString(),
  LIVERY_HUB88_PRIVATE_KEY: operatorKeys.privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
};

export const hub88Games: CatalogueGame[] = [
  { code: 'reels', name: 'Reels', vendorCode: 'ACME' },
  { code: 'gems', name: 'Gems', vendorCode: 'ACME' },
  { code: 'derby', name: 'Derby', vendorCode: 'ACME', category: 'SPORTS' },
];

/** A config with the connection, and these further keys under `server`. */
export const hub88Config = (server: Record<string, unknown> = {}, url = 'https://hub.example') => ({
  currency: 'EUR',
  vendors: [{ code: 'ACME', categories: ['RNG', 'SPORTS'] }],
  server: { connections: { hub88: { url, operatorId: 7 } }, ...server },
});

export type Fields = Record<string, unknown>;
export type WalletReply = { status: string; balance?: bigint } & Fields;

/** Posts these bytes, signed by Hub88 unless another signature, or null for none, is given. */
export async function callWallet(
  app: FastifyInstance,
  path: string,
  body: string,
  signature: string | null = signBody(body, hubKeys.privateKey),
) {
  const headers = { 'content-type': 'application/json', ...(signature && { [signatureHeader]: signature }) };
  const response = await app.inject({ method: 'POST', url: `/vendor/hub88${path}`, payload: body, headers });
  if (response.statusCode !== 200) throw new Error(`HTTP ${response.statusCode}: ${response.body}`);
  return parse(response.body, null, BigInt) as WalletReply;
}

/** A new member with this many units of cash, who has opened `reels`. */
export async function seatPlayer(app: FastifyInstance, site: TestBrand, cash: bigint, upline_id?: number) {
  const { scope } = site;
  const member = await site.member({ upline_id });
  const memberId = member.id;
  const fund = (amount: bigint, account: 'cash' | 'bonus' | 'commission' = 'cash') => {
    if (account === 'bonus') return giveBonus(scope, memberId, amount);
    const lines: Line[] = [
      { account: 'grants', amount: -amount },
      { memberId, account, amount },
    ];
    return postTransfer(scope, { key: randomUUID(), kind: 'grant', lines });
  };
  if (cash > 0n) await fund(cash);
  const [{ id: sessionId }] = await listSessions(scope, memberId);
  const open = (connection = 'hub88', category: GameCategory = 'RNG') =>
    issueGameToken(scope, { memberId, sessionId, connection, vendorCode: 'ACME', category });
  const seat = await open();

  const body = (fields: Fields) =>
    stringify({ ...seat, request_uuid: randomUUID(), game_code: 'reels', ...fields }) ?? '';
  const send = (path: string, fields: Fields = {}) => callWallet(app, path, body(fields));
  const payment = (id: string, amount: unknown, fields: Fields) => ({
    transaction_uuid: `${memberId}-${id}`,
    round: 'r1',
    round_closed: null,
    amount,
    currency: site.merchant.currency,
    is_free: null,
    ...fields,
  });
  const on = (id: string) => ({ reference_transaction_uuid: `${memberId}-${id}` });
  return {
    ...member,
    seat,
    open,
    fund,
    body,
    payment,
    send,
    balances: () => balanceOf(scope.db, memberId),
    bet: (id: string, amount: unknown, fields: Fields = {}) =>
      send('/transaction/bet', payment(id, amount, fields)),
    win: (id: string, bet: string, amount: unknown, fields: Fields = {}) =>
      send('/transaction/win', payment(id, amount, { ...on(bet), ...fields })),
    rollback: (id: string, undone: string, fields: Fields = {}) =>
      send(
        '/transaction/rollback',
        payment(id, undefined, { ...on(undone), currency: undefined, ...fields }),
      ),
  };
}

export type Player = Awaited<ReturnType<typeof seatPlayer>>;

/** Hub88's own API on loopback. It refuses a call that the operator's key has not signed. */
export async function standInHub() {
  const hub = {
    url: '',
    calls: [] as { path: string; fields: Fields }[],
    /** Undefined never answers. */
    reply: undefined as { status?: number; body: unknown } | undefined,
    close: () => server.close().closeAllConnections(),
  };
  const answer = async (request: IncomingMessage, response: ServerResponse) => {
    const body = await buffer(request);
    const isOurs = isSigned(body, request.headers[signatureHeader], operatorKeys.publicKey);
    hub.calls.push({ path: request.url ?? '', fields: JSON.parse(body.toString()) });
    const reply = isOurs ? hub.reply : { status: 401, body: { error: 'Invalid signature' } };
    if (!reply) return;
    response
      .writeHead(reply.status ?? 200)
      .end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  };
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  hub.url = `http://localhost:${(server.address() as AddressInfo).port}`;
  return hub;
}

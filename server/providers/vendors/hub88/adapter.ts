// The calls that we make: https://docs.hub88.io/developer-docs/operator-api-reference/games-api
import type { KeyObject } from 'node:crypto';
import { messageOf } from '../../../problem.ts';
import { type GameRequest, type VendorAdapter, VendorFailure } from '../vendor.ts';
import { readGameList } from './game-list.ts';
import { signBody, signatureHeader } from './signature.ts';

const gameUrlPath = '/operator/generic/v2/game/url';
const gameListPath = '/operator/generic/v2/game/list';

const demoCurrency = 'XXX';
const unknownCountry = 'XX';
const longestLobbyUrl = 255;
const gameListTimeoutMs = 120_000;

export interface Hub88Options {
  /** What messages call the other side. */
  label: string;
  url: () => string;
  operatorId: number;
  brand: string;
  currency: string;
  privateKey: KeyObject;
  /** Sends the vendor's code and a launch's hints in `meta`, which Hub88 would pass on to the studio. */
  takesHints?: boolean;
  gameUrlTimeoutMs?: number;
}

/** What a game address is asked for with. */
export interface GameUrlBody {
  user?: string | undefined;
  token?: string | undefined;
  game_code: string;
  operator_id: number;
  sub_partner_id: string;
  platform: 'GPL_DESKTOP' | 'GPL_MOBILE';
  lang: string;
  currency: string;
  country: string;
  lobby_url: string;
  deposit_url?: string | undefined;
  meta?: Record<string, string | undefined> | undefined;
}

function gameUrlBody(options: Hub88Options, request: GameRequest): GameUrlBody {
  const { player, language, lobbyUrl, vendorCode } = request;
  return {
    ...player,
    game_code: request.gameCode,
    operator_id: options.operatorId,
    sub_partner_id: options.brand,
    platform: request.device === 'mobile' ? 'GPL_MOBILE' : 'GPL_DESKTOP',
    lang: language.replace(/-.*/, ''),
    currency: player ? options.currency : demoCurrency,
    country: request.country ?? unknownCountry,
    lobby_url: lobbyUrl.length > longestLobbyUrl ? lobbyUrl.replace(/[?#].*/s, '') : lobbyUrl,
    deposit_url: request.depositUrl,
    meta: options.takesHints ? { vendor: vendorCode, language, ...request.hints } : undefined,
  };
}

interface Patience {
  timeoutMs: number;
  signal?: AbortSignal | undefined;
}

/** Nothing is tried twice: a player is waiting and can press Retry, and an import can be run again. */
export async function post(
  options: Hub88Options,
  path: string,
  fields: object,
  patience: Patience,
): Promise<unknown> {
  const { label, url, privateKey } = options;
  const body = JSON.stringify(fields);
  const timeout = AbortSignal.timeout(patience.timeoutMs);
  let status: number;
  let text: string;
  try {
    const response = await fetch(url().replace(/\/$/, '') + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', [signatureHeader]: signBody(body, privateKey) },
      body,
      redirect: 'manual',
      signal: patience.signal ? AbortSignal.any([timeout, patience.signal]) : timeout,
    });
    [status, text] = [response.status, await response.text()];
  } catch (error) {
    patience.signal?.throwIfAborted();
    const reason = timeout.aborted
      ? `did not answer ${path} within ${patience.timeoutMs / 1000} s`
      : `cannot be reached: ${messageOf(error instanceof Error && error.cause ? error.cause : error)}`;
    throw new VendorFailure('unavailable', `${label} ${reason}.`, { cause: error });
  }

  const excerpt = JSON.stringify(text.slice(0, 200));
  if (status !== 200) {
    const advice =
      status === 401 ? ' It does not accept our signature: check the private key and the operator id.' : '';
    // Hub88 gives these two for a game, country or currency that is unknown or not enabled.
    const reason = status === 403 || status === 404 ? 'refused' : 'unavailable';
    throw new VendorFailure(reason, `${label} answered ${path} with HTTP ${status}: ${excerpt}.${advice}`);
  }
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new VendorFailure('unavailable', `${label} answered ${path} with no JSON: ${excerpt}.`, { cause });
  }
}

export function hub88Adapter(options: Hub88Options): VendorAdapter {
  const { label, operatorId, gameUrlTimeoutMs: timeoutMs = 10_000 } = options;
  return {
    async gameUrl(request) {
      const reply = await post(options, gameUrlPath, gameUrlBody(options, request), { timeoutMs });
      const url = typeof reply === 'object' && reply && 'url' in reply && reply.url;
      // It ends up as a frame's address, where `javascript:` would run as the site.
      if (typeof url === 'string' && /^(?:https?:\/\/|\/(?![/\\]))\S*$/i.test(url)) return url;
      throw new VendorFailure('unavailable', `${label} gave no web address for "${request.gameCode}".`);
    },

    async catalogue(signal) {
      const patience = { timeoutMs: gameListTimeoutMs, signal };
      return readGameList(label, await post(options, gameListPath, { operator_id: operatorId }, patience));
    },
  };
}

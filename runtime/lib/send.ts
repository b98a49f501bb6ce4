import type { CallName, CallReply, CallRequest } from '../../schemas/api/calls.ts';
import type { Endpoint } from '../../schemas/api/declare.ts';
import type { Status } from '../../schemas/api/system.ts';
import type { SiteConfig } from '../../schemas/site.ts';
import { ApiError } from './api-error.ts';
import { exchange, formEncoded, openEnvelope } from './exchange.ts';
import { languageCode } from './language-choice.ts';
import { clearSession, sessionState } from './session-store.ts';

/** A request may leave a field undefined, which leaves it out. */
export type RequestFields<Name extends CallName> = {
  [Key in keyof CallRequest<Name>]: CallRequest<Name>[Key] | undefined;
};

export function apiAddress(site: SiteConfig, path: string): string {
  return site.apiUrl + path.replace(/^\//, '');
}

/** Who is calling. The status, once known, says whether bodies can be encrypted. */
export interface Caller {
  site: SiteConfig;
  language: string;
  status?: Status | undefined;
}

async function bodyOf({ status }: Caller, endpoint: Endpoint, fields: object): Promise<BodyInit> {
  if (endpoint.form) return formEncoded(fields);
  let json = JSON.stringify(fields);
  const key = status?.info.extensions?.includes('encryption') ? status.info.encryptionKey : undefined;
  // Plain HTTP on a LAN has no `crypto.subtle`.
  if (endpoint.encrypted && key && isSecureContext) {
    const { encrypt } = await import('./encrypt.ts').catch((cause: unknown) => {
      throw new ApiError('network', { cause });
    });
    json = JSON.stringify({ jwe: await encrypt(json, key) });
  }
  return json;
}

interface PreparedCall<Name extends CallName> {
  address: string;
  headers: [string, string][];
  /** Gives the reply's `value`. A refusal of the token ends the session. */
  readReply: (status: number, body: string) => CallReply<Name>;
}

export function prepareCall<Name extends CallName>(
  { site, language }: Caller,
  { name, path, access }: Endpoint<Name>,
  extraHeaders: Record<string, string>,
): PreparedCall<Name> {
  const token = access === 'anyone' ? undefined : sessionState(site).token;
  const ours = {
    Merchant: site.api.merchantCode,
    Language: languageCode(language),
    ...(token && { Authorization: `Bearer ${token}` }),
    ...extraHeaders,
  };
  return {
    address: apiAddress(site, site.api.paths[name] ?? path),
    headers: Object.entries(ours).map(([header, value]) => [site.api.headers[header] ?? header, value]),
    readReply(status, body) {
      try {
        return openEnvelope<CallReply<Name>>(body).value;
      } catch (error) {
        const errorCode = error instanceof ApiError ? error.errorCode : undefined;
        const isTokenRefused = errorCode ? errorCode === 'login-required' : status === 401;
        const session = sessionState(site);
        if (isTokenRefused && token && token === session.token)
          clearSession(site, session.phase === 'confirmed' ? 'ended' : 'visitor');
        throw error;
      }
    },
  };
}

function withQuery(address: string, fields: object): string {
  const query = formEncoded(fields).toString();
  return address + (query && `?${query}`);
}

/**
 * A call's `value`, if the head script has had it already. A query that starts with it is drawn in the render that
 * makes it, so the status, the vendors and the first tiles cost a slow phone one render and not three.
 */
export function earlyValue<Name extends CallName>(
  caller: Caller,
  endpoint: Endpoint<Name>,
  fields: RequestFields<Name>,
): CallReply<Name> | undefined {
  const { address, readReply } = prepareCall(caller, endpoint, {});
  const answer = globalThis.window?.liveryAnswers?.[withQuery(address, fields)]?.answer;
  try {
    return answer && readReply(answer.status, answer.body);
  } catch {
    // The call itself takes the same answer, and fails with it.
    return undefined;
  }
}

/** Makes one call and gives its `value`. Every failure is an `ApiError`. */
export async function send<Name extends CallName>(
  caller: Caller,
  endpoint: Endpoint<Name>,
  fields: RequestFields<Name>,
  options: { headers?: Record<string, string> } = {},
): Promise<CallReply<Name>> {
  const { method } = endpoint;
  const { address, headers, readReply } = prepareCall(caller, endpoint, {
    ...(method !== 'GET' && !endpoint.form && { 'Content-Type': 'application/json' }),
    ...options.headers,
  });
  const { status, body } = await exchange(method === 'GET' ? withQuery(address, fields) : address, {
    method,
    headers,
    ...(method !== 'GET' && { body: await bodyOf(caller, endpoint, fields) }),
  });
  return readReply(status, body);
}

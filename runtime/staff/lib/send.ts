import type { StaffCallName, StaffReply, StaffRequest } from '../../../schemas/staff/calls.ts';
import { staffCallPath } from '../../../schemas/staff/declare.ts';
import { fileBodyType } from '../../../schemas/uploads.ts';
import { ApiError } from '../../lib/api-error.ts';
import { exchange, formEncoded, openEnvelope } from '../../lib/exchange.ts';
import { currentToken, setSession } from './session.ts';

const uploadTimeoutMs = 120_000;

interface SendOptions {
  /** Without one, the call works across all of the caller's brands. */
  brand?: string | undefined;
  headers?: Record<string, string>;
  /** The body of a call that takes a file. */
  file?: Blob;
}

/** Makes one staff call and gives its `value`. Every failure is an `ApiError`. */
export async function sendStaff<Name extends StaffCallName>(
  method: 'GET' | 'POST',
  name: Name,
  fields: StaffRequest<Name>,
  { brand, headers, file }: SendOptions = {},
): Promise<StaffReply<Name>> {
  const token = currentToken();
  const query = method === 'GET' ? formEncoded(fields).toString() : '';
  const { body } = await exchange(
    staffCallPath(name) + (query && `?${query}`),
    {
      method,
      headers: {
        ...(brand && { Merchant: brand }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(method === 'POST' && { 'Content-Type': file ? fileBodyType : 'application/json' }),
        ...headers,
      },
      ...(method === 'POST' && { body: file ?? JSON.stringify(fields) }),
    },
    file && uploadTimeoutMs,
  );
  try {
    return openEnvelope<StaffReply<Name>>(body, true).value;
  } catch (error) {
    const isRefused = error instanceof ApiError && error.errorCode === 'login-required';
    if (isRefused && token && token === currentToken()) setSession(undefined, true);
    throw error;
  }
}

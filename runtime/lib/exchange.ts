import type { Envelope } from '../../schemas/api/declare.ts';
import { ApiError } from './api-error.ts';

export interface Answer {
  status: number;
  body: string;
}

/** It holds its answer too, once that has come. */
export type EarlyAnswer = Promise<Answer> & { answer?: Answer };

declare global {
  interface Window {
    /** By address: what `app/head-start.ts` has asked for. */
    liveryAnswers?: Record<string, EarlyAnswer>;
  }
}

/** The head script's answer serves once. */
function takeEarly(address: string): Promise<Answer> | undefined {
  const answers = globalThis.window?.liveryAnswers ?? {};
  const answer = answers[address];
  delete answers[address];
  return answer;
}

export function formEncoded(fields: object): URLSearchParams {
  return new URLSearchParams(
    Object.entries(fields).filter(([, value]) => value !== undefined && value !== ''),
  );
}

/** Sends a request and reads its whole answer. Not getting one in time is an `ApiError`. */
export async function exchange(address: string, request: RequestInit, timeoutMs = 15_000): Promise<Answer> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), timeoutMs);
  try {
    const early = takeEarly(address);
    if (early)
      return await Promise.race([
        early,
        new Promise<never>((_, reject) => timeout.signal.addEventListener('abort', reject)),
      ]);
    const response = await fetch(address, { ...request, signal: timeout.signal });
    return { status: response.status, body: await response.text() };
  } catch (cause) {
    throw new ApiError(timeout.signal.aborted ? 'slow' : 'network', { cause });
  } finally {
    clearTimeout(timer);
  }
}

/** Throws all but a success. With `isWorded`, a refusal's message is fit to be shown as it is. */
export function openEnvelope<Value>(body: string, isWorded = false): Envelope<Value> & { success: true } {
  let envelope: Envelope<Value> | null;
  try {
    envelope = JSON.parse(body);
  } catch (cause) {
    throw new ApiError('unknown', { cause });
  }
  if (typeof envelope?.success !== 'boolean') throw new ApiError('unknown');
  if (!envelope.success) throw new ApiError('refused', { ...envelope, isWorded });
  return envelope;
}

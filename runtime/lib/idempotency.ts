import { useRef } from 'react';
import { ApiError } from './api-error.ts';

/** `randomUUID` would be shorter, but plain HTTP on a LAN has none. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

type Post<Reply> = (options: { headers: Record<string, string> }) => Promise<Reply>;

/**
 * Makes a call that moves money under an `Idempotency-Key`. Until the server has clearly answered, the same
 * request keeps its key, so a retry after a lost reply moves nothing twice.
 */
export function useIdempotent(): <Reply>(request: object, post: Post<Reply>) => Promise<Reply> {
  const unanswered = useRef(new Map<string, string>());
  return async (request, post) => {
    const keys = unanswered.current;
    const contents = JSON.stringify(request);
    const key = keys.get(contents) ?? newKey();
    keys.set(contents, key);
    try {
      const reply = await post({ headers: { 'Idempotency-Key': key } });
      keys.delete(contents);
      return reply;
    } catch (error) {
      if (error instanceof ApiError && error.kind === 'refused' && error.errorCode !== 'internal')
        keys.delete(contents);
      throw error;
    }
  };
}

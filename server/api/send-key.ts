import { digest } from '../modules/verification/rows.ts';

/** Tells a retry of a call that moves no money, where the `Idempotency-Key` is the caller's choice. */
export function sendKeyOf({ client }: { client: { idempotencyKey?: string | undefined } }): string | null {
  return client.idempotencyKey ? digest(client.idempotencyKey) : null;
}

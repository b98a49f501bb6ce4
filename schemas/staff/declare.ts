import type { TObject, TSchema } from 'typebox';
import type { StaffRole } from './roles.ts';

/**
 * What a call works on.
 * - `brand`: the one that the `Merchant` header names.
 * - `brands`: that one, or without the header all on which the caller holds a fitting role.
 * - `account`: the caller's own account.
 * - `open`: nothing, and it needs no token.
 */
export type Reach = 'brand' | 'brands' | 'account' | 'open';

export interface StaffCallDeclaration {
  summary: string;
  /** A GET changes nothing. A POST cannot succeed without its row in the audit log. */
  method: 'GET' | 'POST';
  reach: Reach;
  /** Nobody else may make it. */
  roles: readonly StaffRole[];
  /** The query string of a GET, otherwise the body. */
  request: TObject;
  /** The `value` of the reply's envelope. */
  reply: TSchema;
  /** Open also to an account that must still choose a password or set up its authenticator. */
  whileRestricted?: true;
  /** The console makes it by itself, so it does not keep an idle session alive. */
  passive?: true;
  /** It needs an `Idempotency-Key` header, which the caller keeps across retries. */
  movesMoney?: true;
  /** Its body is the bytes of one file. */
  file?: true;
}

export const staffPath = '/staff';

export function staffCallPath(name: string): string {
  return `${staffPath}/api/${name}`;
}

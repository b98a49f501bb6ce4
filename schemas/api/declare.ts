import type { TObject, TSchema } from 'typebox';
import type { FieldProblem, SecondFactorMethod } from '../accounts.ts';
import type { ModId } from '../flags.ts';
import type { LimitName } from '../protection.ts';

/** Who may make a call. Every call says so: nothing is open by omission. */
export type Access = 'anyone' | 'session' | 'member' | 'agent';

/** What the page needs to make a call. It holds no schema, so none reaches the browser. */
export interface Endpoint<Name extends string = string> {
  name: Name;
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  /** The call works only while this module is on. */
  modId: ModId;
  access: Access;
  /** Its body is sent as `{ "jwe": … }` where the server offers a key and the browser can use it. */
  encrypted?: true;
  /** Its body is form-encoded. */
  form?: true;
}

export interface CallDeclaration extends Omit<Endpoint, 'name'> {
  summary: string;
  /** The query string of a GET, otherwise the body. */
  request: TObject;
  /** The `value` of the reply's envelope. */
  reply: TSchema;
  /** Answered during maintenance and outside the allowed countries too. */
  whileClosed?: true;
  /** Open also to a session that must change its password first. */
  whileRestricted?: true;
  /** Pages make it by themselves, so it does not keep an idle session alive. */
  passive?: true;
  /** It needs an `Idempotency-Key` header, which the caller keeps across retries. */
  movesMoney?: true;
  /** Its body is the bytes of one file. */
  file?: true;
}

/** What our server offers beyond the standard calls. The page uses one only when status lists it. */
export const extensions = [
  // `vassalage` in the game list takes several codes, separated by commas.
  'vendorLists',
  // The game types call gives the number of games of each type and class.
  'gameCounts',
  // One game can be fetched by its id.
  'gameDetail',
  // Status gives a public key for the calls that are marked as encrypted.
  'encryption',
  // The slider solves a proof-of-work challenge, whose solution is its result.
  'challenge',
  // `?token=` holds a one-use code to redeem, not a token.
  'handoff',
  // A change of password answers with a fresh token, and a session that must change it can do nothing else.
  'freshToken',
  // A reset by email sends a link to the site's own page.
  'resetLink',
  // A player can list and end their sessions, and set up an authenticator.
  'security',
  // A player can change their nickname, avatar, contacts and withdraw password, and upload pictures.
  'profile',
  // The inbox's calls.
  'inbox',
  // Support questions, and the list of a player's questions and feedback with their replies.
  'questions',
  // Live chat's models and launch, and the built-in conversation.
  'liveChat',
  // Withdrawals, payout accounts and the transfer to the upline.
  'withdrawals',
  // The points mall's calls.
  'points',
  // The social sign-in call.
  'socialLogin',
  // Demo mode: the outbox of messages, and the stand-in for social sign-in.
  'demo',
  // The deposit calls.
  'deposits',
  // The betting record, the account record, profit and loss, and the credit report.
  'records',
  // VIP levels and their gifts.
  'vip',
  // Rebate, its rates and its claims.
  'rebate',
  // A player's bonuses, and giving one up.
  'bonuses',
  // A player's referral code, their friends, and the claim of a reward for one.
  'referral',
  // The reward centre's calls, and the consent to offers by WhatsApp or Zalo.
  'activities',
  // News, the blog and the pages that staff write. Status lists those with content in `sections`.
  'articles',
  // Tickets and prize draws.
  'tickets',
  // Agents' contracts and statements.
  'contracts',
  // Agents' announcements, and the affiliate application.
  'agents',
  // An agent's team, its reports, invitation links and new accounts.
  'teams',
  // The jackpot call.
  'jackpot',
  // A player's missions, and their summary for the lottery pages.
  'missions',
  // The leaderboards, and their leaders for the lottery pages.
  'leaderboard',
  // Limits, breaks, reality checks, identity documents, the player's data and closing an account.
  'protection',
  // The winners call takes `view`.
  'biggestWins',
] as const;
export type Extension = (typeof extensions)[number];

/** The stable names of failures. The page translates them. */
export const errorCodes = [
  'invalid-request',
  'unknown-merchant',
  'module-disabled',
  'login-required',
  'not-found',
  'maintenance',
  'region-restricted',
  'internal',
  // A trial session, or a member who is no agent, made a call above its role.
  'real-account-required',
  'agent-required',
  'password-change-required',
  // An account without a password proves itself by a login within the last minutes.
  'fresh-login-required',
  // A number or address recovers the withdraw password only a day after it was confirmed.
  'contact-too-new',
  // Staff have suspended the account. It is told only to whoever has passed the login.
  'account-suspended',
  // A staff member's roles do not allow the call on this brand.
  'forbidden',
  // The change would leave a brand without an admin.
  'last-admin',
  // Another staff member was quicker.
  'already-decided',
  // The same for a wrong name, password or login code.
  'login-failed',
  'non-member',
  'locked-out',
  'rate-limited',
  // The slider's result is missing, wrong or used up, and no captcha stands in for it.
  'verification-required',
  'second-factor-required',
  'terms-required',
  // `fields` says which, and why.
  'invalid-fields',
  // A reset link, hand-off code, second-factor ticket or provider's ID token is wrong, used or too old.
  'expired',
  // The SMS or mail could not be sent.
  'delivery-failed',
  'game-maintenance',
  // The game's vendor is down or slow. No money has moved.
  'vendor-unavailable',
  // The player is excluded or taking a time-out, or the game is not offered in their country.
  'play-blocked',
  // A deposit would pass one of the player's limits. `limit` says which.
  'limit-reached',
  // The merchant wants the player's identity approved first.
  'identity-required',
  // Open bets, requests or money keep the account from being closed.
  'closing-blocked',
  'account-closed',
  'insufficient-funds',
  // No money leaves an account that has debt.
  'in-debt',
  'not-enough-points',
  // The mall has fewer of the item than were asked for.
  'out-of-stock',
  // The player must set a withdraw password first.
  'withdraw-password-required',
  // Whoever gave a withdrawal's first approval cannot give its second.
  'second-approver-required',
  // The upline cannot take the transfer. The reason is their own affair.
  'upline-unavailable',
  // The amount is outside the payment method's limits.
  'amount-out-of-range',
  // The payment provider is down or slow.
  'provider-unavailable',
  // The player has too many unpaid deposits, or the agent too many links or accounts that wait.
  'too-many-open',
  // That kind of reward is switched off. It can be claimed once it is back.
  'reward-unavailable',
  // The activity or bonus is no longer in a state that allows this.
  'offer-changed',
  // The offer was withdrawn before this answer came.
  'offer-withdrawn',
  // A contract can be offered only to an agent directly below, by one who has such a contract, and within its rate.
  'not-direct-downline',
  'no-own-contract',
  'above-own-rate',
  // The `Idempotency-Key` was used before, for a request with other contents.
  'key-reused',
] as const;
export type ErrorCode = (typeof errorCodes)[number];

/** The `value` of a failure, where it has more to say than its code. */
export interface FailureDetails {
  /** The next attempt needs the captcha's answer. */
  captcha?: boolean;
  /** By the request's field names. */
  fields?: Record<string, FieldProblem>;
  /** For staff: a sentence by the request's field names. */
  sentences?: Record<string, string>;
  retryAfterSeconds?: number;
  /** With `limit-reached`. `left` is a decimal. */
  limit?: LimitName & { left: string };
  /** With `second-factor-required`: stands for the login so far. */
  ticket?: string;
  /** With `second-factor-required`. A hint is the masked number or address. */
  methods?: { method: SecondFactorMethod; hint?: string }[];
}

export type Envelope<Value> =
  | { success: true; value: Value; message: string }
  | { success: false; value: FailureDetails | null; message: string; errorCode?: string };

export const clientType = 3;
export const platform = 'html5-desktop';

import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Envelope, ErrorCode, FailureDetails } from '../../schemas/api/declare.ts';

export const statusOf: Readonly<Record<ErrorCode, number>> = {
  'invalid-request': 400,
  'invalid-fields': 400,
  'verification-required': 400,
  'terms-required': 400,
  expired: 400,
  'login-required': 401,
  'login-failed': 401,
  'second-factor-required': 401,
  'real-account-required': 403,
  'agent-required': 403,
  'password-change-required': 403,
  'fresh-login-required': 403,
  'contact-too-new': 403,
  'non-member': 403,
  'account-suspended': 403,
  forbidden: 403,
  'last-admin': 409,
  'already-decided': 409,
  'module-disabled': 403,
  'region-restricted': 403,
  'play-blocked': 403,
  'limit-reached': 403,
  'identity-required': 403,
  'account-closed': 403,
  'closing-blocked': 409,
  'unknown-merchant': 404,
  'not-found': 404,
  'amount-out-of-range': 400,
  'too-many-open': 409,
  'provider-unavailable': 502,
  'insufficient-funds': 409,
  'in-debt': 409,
  'not-enough-points': 409,
  'out-of-stock': 409,
  'withdraw-password-required': 409,
  'second-approver-required': 409,
  'upline-unavailable': 409,
  'reward-unavailable': 409,
  'offer-changed': 409,
  'offer-withdrawn': 409,
  'not-direct-downline': 403,
  'no-own-contract': 409,
  'above-own-rate': 400,
  'key-reused': 409,
  'locked-out': 429,
  'rate-limited': 429,
  internal: 500,
  'delivery-failed': 502,
  'vendor-unavailable': 502,
  'game-maintenance': 503,
  maintenance: 503,
};

/** Thrown anywhere in a call, it becomes the failure envelope. Its message is shown to the caller. */
export class CallFailure extends Error {
  readonly errorCode: ErrorCode;
  readonly details: FailureDetails | undefined;
  readonly status: number;

  constructor(
    errorCode: ErrorCode,
    message: string,
    details?: FailureDetails,
    status: number = statusOf[errorCode],
  ) {
    super(message);
    this.errorCode = errorCode;
    this.details = details;
    this.status = status;
  }
}

/** A refusal that the page words at each of these fields. */
export function invalidFields(fields: NonNullable<FailureDetails['fields']>): CallFailure {
  const list = Object.entries(fields).map(([field, problem]) => `${field} (${problem})`);
  return new CallFailure('invalid-fields', `Check these fields: ${list.join(', ')}.`, { fields });
}

/** A refusal for staff, whose form shows the sentence at this field. */
export function refusedAt(field: string, sentence: string): CallFailure {
  return new CallFailure('invalid-request', sentence, { sentences: { [field]: sentence } });
}

/** Fastify's own refusals, such as bad JSON or too large a body, carry a status below 500. */
export function asFailure(error: unknown, request: FastifyRequest): CallFailure | undefined {
  if (error instanceof CallFailure) return error;
  if (!(error instanceof Error && 'statusCode' in error && typeof error.statusCode === 'number'))
    return undefined;
  if (error.statusCode >= 500) return undefined;
  const message =
    error.statusCode === 413
      ? `The request’s body is over its limit of ${request.routeOptions.bodyLimit / 1024} KiB.`
      : error.message;
  return new CallFailure('invalid-request', message, undefined, error.statusCode);
}

export function sendFailure(reply: FastifyReply, failure: CallFailure): FastifyReply {
  const { errorCode, message, details, status } = failure;
  if (details?.retryAfterSeconds) reply.header('Retry-After', details.retryAfterSeconds);
  const envelope: Envelope<never> = { success: false, value: details ?? null, message, errorCode };
  return reply.code(status).send(envelope);
}

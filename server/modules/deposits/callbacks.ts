import type { FastifyInstance } from 'fastify';
import { lapsedStatuses, openStatuses } from '../../../schemas/deposits.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import { toDecimal, toUnits } from '../../../schemas/rules/money.ts';
import type { ApiServices } from '../../api/admit.ts';
import { CallFailure, asFailure } from '../../api/failure.ts';
import { messageOf } from '../../problem.ts';
import type { DepositResult } from '../../providers/adapters.ts';
import { checkedDepositResult } from '../../providers/payments/answers.ts';
import type { Scope } from '../members/store.ts';
import { endUnpaid, receiveDeposit } from './settle.ts';
import { inTransaction, lockDeposit, updateDeposit } from './store.ts';

export function callbackPath(merchantId: string, provider: string): string {
  return `/wps/payments/callback/${merchantId}/${provider}`;
}

/** A repeat finds the deposit moved on, and so changes nothing. */
async function applyResult(scope: Scope, provider: string, result: DepositResult): Promise<void> {
  const { reference, outcome, amount, currency, providerReference } = result;
  const deposit = await lockDeposit(scope, reference);
  if (deposit.provider !== provider) throw new CallFailure('not-found', 'There is no such deposit.');
  if (outcome === 'paid') {
    if (toUnits(amount) !== deposit.asked || currency.toUpperCase() !== scope.merchant.currency) {
      const asked = `${toDecimal(deposit.asked)} ${scope.merchant.currency}`;
      throw new CallFailure(
        'invalid-request',
        `${reference} is for ${asked}, not ${amount} ${currency}.`,
        undefined,
        422,
      );
    }
    if (!isOneOf([...openStatuses, ...lapsedStatuses], deposit.status)) return;
    await receiveDeposit(
      scope,
      await updateDeposit(scope.db, deposit, {
        provider_reference: providerReference ?? null,
        decided_by: null,
      }),
    );
  } else if ((outcome === 'failed' || outcome === 'cancelled') && deposit.status === 'pending') {
    await endUnpaid(scope, deposit, outcome);
  }
}

/** A scope of its own: a signature stands in for the API's gates, and it is over bytes that must stay unparsed. */
export async function registerPaymentCallbacks(
  app: FastifyInstance,
  { db, clock, directory, payments, onError }: ApiServices & { onError: (error: unknown) => void },
): Promise<void> {
  await app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    scope.post<{ Params: { merchant: string; provider: string } }>(
      callbackPath(':merchant', ':provider'),
      async (request, reply) => {
        const { provider } = request.params;
        const merchant = directory.byId(request.params.merchant);
        const adapter = merchant && payments.of(merchant.id, provider);
        if (!merchant || !adapter) return reply.code(404).send('There is no such provider.');
        const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
        const headers = Object.fromEntries(
          Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
        );
        try {
          const result = await adapter.readCallback({ body, headers });
          if (!result) return await reply.code(401).send('The signature is wrong.');
          await inTransaction({ db, clock, merchant }, (locked) =>
            applyResult(locked, provider, checkedDepositResult(result)),
          );
          return 'OK';
        } catch (error) {
          // The provider signed it, so somebody may have paid.
          onError(
            new Error(`"${merchant.id}" refused a callback from "${provider}": ${messageOf(error)}`, {
              cause: error,
            }),
          );
          const failure = asFailure(error, request);
          return reply.code(failure?.status ?? 500).send(failure?.message ?? 'Please send it again.');
        }
      },
    );
  });
}

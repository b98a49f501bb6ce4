import type { CallRequest } from '../../../schemas/api/calls.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { payableUnits } from '../cashier/terms.ts';
import type { CatalogueCache } from '../catalogue/cache.ts';
import { balanceOf, vendorAccount } from '../ledger/balances.ts';
import { clientKey } from '../ledger/client-key.ts';
import { postTransfer } from '../ledger/transfers.ts';
import { lockMember } from '../members/store.ts';
import { describeBalance } from './balance.ts';

type Move = CallRequest<'walletTransfer'>;

async function moveFunds(context: CallContext, move: Move): Promise<void> {
  const memberId = sessionOf(context).member.id;
  const key = clientKey(context, 'walletTransfer', memberId);
  const takesAll = move.amount === undefined && move.direction === 'out';
  const asked = takesAll ? undefined : payableUnits(move.amount ?? '', context.merchant.currency);
  const account = vendorAccount(move.vassalage);
  const { outcome } = await context.db.transaction().execute(async (db) => {
    await lockMember(db, memberId);
    // Of an empty wallet one unit is asked, which the ledger refuses unless this is a repeat.
    const units = asked ?? ((await balanceOf(db, memberId)).vendors.get(move.vassalage.toUpperCase()) || 1n);
    const [from, to] = move.direction === 'in' ? (['cash', account] as const) : ([account, 'cash'] as const);
    return postTransfer(
      { ...context, db },
      {
        key,
        kind: 'wallet-transfer',
        contents: `${move.direction} ${account} ${asked ?? 'all'}`,
        lines: [
          { memberId, account: from, amount: -units },
          { memberId, account: to, amount: units },
        ],
      },
    );
  });
  if (outcome === 'not-enough-money') throw new CallFailure('insufficient-funds', 'The balance is too low.');
  if (outcome === 'key-reused') {
    throw new CallFailure('key-reused', 'This Idempotency-Key was used for another transfer.');
  }
}

export function walletHandlers(
  catalogues: CatalogueCache,
): Handlers<'balance' | 'merchantWallet' | 'walletTransfer'> {
  async function checkDestination(context: CallContext, vendorCode: string): Promise<void> {
    if (context.merchant.server.wallet.single) {
      throw new CallFailure(
        'invalid-request',
        'One wallet serves every vendor here, so there is nothing to move.',
      );
    }
    const { lanes } = await catalogues.shelfFor(context);
    const offered = lanes.flatMap(({ vendors }) => vendors.map(({ vendor }) => vendor.code.toUpperCase()));
    if (!offered.includes(vendorCode.toUpperCase())) {
      throw new CallFailure('not-found', `There is no vendor "${vendorCode}".`);
    }
  }

  return {
    balance: (_request, context) => describeBalance(context, sessionOf(context).member.id),

    merchantWallet: (_request, { merchant }) => ({ isSingle: merchant.server.wallet.single }),

    async walletTransfer(move, context) {
      // The way back to cash stays open whatever has become of the vendor or the config.
      if (move.direction === 'in') await checkDestination(context, move.vassalage);
      await moveFunds(context, move);
      return describeBalance(context, sessionOf(context).member.id);
    },
  };
}

import { sessionOf } from '../../api/authorise.ts';
import type { Handlers } from '../../api/context.ts';
import { hourMs } from '../../durations.ts';
import { requireOwner } from '../profile/proof.ts';
import { type Limit, takeAttempt } from '../verification/limits.ts';
import { closeAccount, describeClosing } from './closing.ts';
import { dataParts } from './parts.ts';

const downloads: Limit = { name: 'personal-data', max: 5, windowMs: hourMs };

export const privacyHandlers: Handlers<'personalData' | 'closing' | 'closeAccount'> = {
  async personalData(_request, context) {
    const { id } = sessionOf(context).member;
    await takeAttempt(context, [downloads, id]);
    const data: Record<string, object[]> = {};
    // One snapshot, so that the balances agree with the entries.
    const snapshot = context.db.transaction().setIsolationLevel('repeatable read');
    await snapshot.execute(async (db) => {
      for (const [table, read] of dataParts.flatMap(({ exported }) => Object.entries(exported))) {
        data[table] = await read(db, id);
      }
    });
    const { name: brand, currency } = context.merchant;
    return { brand, currency, exportedAt: context.clock().toISOString(), data };
  },

  closing: (_request, context) => describeClosing(context, sessionOf(context).member.id),

  async closeAccount({ password }, context) {
    await requireOwner(context, password);
    await context.db
      .transaction()
      .execute((db) => closeAccount({ ...context, db }, sessionOf(context).member.id));
    return true;
  },
};

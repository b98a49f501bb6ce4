import { lobby } from './0001-lobby.ts';
import { accounts } from './0002-accounts.ts';
import { verification } from './0003-verification.ts';
import { ledger } from './0004-ledger.ts';
import { sandbox } from './0005-sandbox.ts';
import { favourites } from './0006-favourites.ts';
import { staff } from './0007-staff.ts';
import { account } from './0008-account.ts';
import { protection } from './0009-protection.ts';
import { deposits } from './0010-deposits.ts';
import { withdrawals } from './0011-withdrawals.ts';
import { records } from './0012-records.ts';
import { content } from './0013-content.ts';
import { support } from './0014-support.ts';
import { rewards } from './0015-rewards.ts';
import { activities } from './0016-activities.ts';
import { bonuses } from './0017-bonuses.ts';
import { loyalty } from './0018-loyalty.ts';
import { missions } from './0019-missions.ts';
import { points } from './0020-points.ts';
import { tickets } from './0021-tickets.ts';
import { contracts } from './0022-contracts.ts';
import { affiliates } from './0023-affiliates.ts';
import { teams } from './0024-teams.ts';
import { dashboard } from './0025-dashboard.ts';

export interface Migration {
  name: string;
  statements: readonly string[];
}

/** A migration's number is its place here, from 1. Add to the end, and never edit a released one. */
export const migrations: readonly Migration[] = [
  { name: '0001-lobby', statements: lobby },
  { name: '0002-accounts', statements: accounts },
  { name: '0003-verification', statements: verification },
  { name: '0004-ledger', statements: ledger },
  { name: '0005-sandbox', statements: sandbox },
  { name: '0006-favourites', statements: favourites },
  { name: '0007-staff', statements: staff },
  { name: '0008-account', statements: account },
  { name: '0009-protection', statements: protection },
  { name: '0010-deposits', statements: deposits },
  { name: '0011-withdrawals', statements: withdrawals },
  { name: '0012-records', statements: records },
  { name: '0013-content', statements: content },
  { name: '0014-support', statements: support },
  { name: '0015-rewards', statements: rewards },
  { name: '0016-activities', statements: activities },
  { name: '0017-bonuses', statements: bonuses },
  { name: '0018-loyalty', statements: loyalty },
  { name: '0019-missions', statements: missions },
  { name: '0020-points', statements: points },
  { name: '0021-tickets', statements: tickets },
  { name: '0022-contracts', statements: contracts },
  { name: '0023-affiliates', statements: affiliates },
  { name: '0024-teams', statements: teams },
  { name: '0025-dashboard', statements: dashboard },
];

import { CallFailure } from '../../api/failure.ts';
import type { BrandContext } from '../../api/staff/context.ts';
import { type Audited, audited } from '../audit/audited.ts';
import { isBlocked } from '../bets/blocks.ts';
import { notify } from '../inbox/notify.ts';
import { makeAgent } from '../members/create.ts';
import { type Member, type Scope, activeRole, lockMember } from '../members/store.ts';

type Decision = { status: 'approved'; reason?: undefined } | { status: 'rejected'; reason: string };

async function admit(scope: Scope, member: Member): Promise<void> {
  if (!scope.merchant.flags.includes('agent'))
    throw new CallFailure('module-disabled', 'This brand has the flag agent off.');
  const role = activeRole(scope, member);
  if (!role)
    throw new CallFailure('forbidden', 'This account is closed or suspended, so it cannot become an agent.');
  if (await isBlocked(scope, member.id))
    throw new CallFailure('play-blocked', 'This player is taking a break, so they cannot become an agent.');
  if (role !== 'agent') await makeAgent(scope, member.id);
}

export function decide(
  context: BrandContext,
  id: number,
  { status, reason }: Decision,
): Promise<Audited<boolean>> {
  return audited(context, async (transaction) => {
    const { db, clock, merchant, staff } = transaction;
    const found = await db
      .selectFrom('affiliate_applications')
      .select('member_id')
      .where('merchant_id', '=', merchant.id)
      .where('id', '=', id)
      .executeTakeFirst();
    if (!found) throw new CallFailure('not-found', `This brand has no agent application ${id}.`);
    const member = await lockMember(db, found.member_id);
    const decided = await db
      .updateTable('affiliate_applications')
      .set({ status, reason: reason ?? null, decided_at: clock(), decided_by: staff.name })
      .where('id', '=', id)
      .where('status', '=', 'waiting')
      .returning('id')
      .executeTakeFirst();
    if (!decided) throw new CallFailure('already-decided', 'A colleague has dealt with this already.');
    if (status === 'approved') await admit(transaction, member);
    await notify(transaction, member.id, { kind: `affiliate-${status}`, reason });
    return {
      subject: `Agent application ${id}`,
      memberId: member.id,
      before: { status: 'waiting' },
      after: { status },
      reason,
      reply: true,
    };
  });
}

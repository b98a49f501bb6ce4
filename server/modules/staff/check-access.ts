import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { Db } from '../../db/tables.ts';
import type { Problem } from '../../problem.ts';
import { listStaff, rolesOf } from './store.ts';

function checkHost(merchants: readonly ResolvedMerchant[], staffHost: string | undefined): Problem[] {
  const sharing = merchants.find(({ domains }) => staffHost === undefined || domains.includes(staffHost));
  if (!sharing) return [];
  return [
    {
      severity: 'warning',
      code: 'staff-host-shared',
      merchantId: sharing.id,
      message:
        `The staff console answers on a host of "${sharing.id}", ` +
        'where that brand’s scripts could read a staff member’s token.',
      hint: 'Set LIVERY_STAFF_HOST to a host of its own, such as staff.example.com.',
    },
  ];
}

/** What stands between production brands and a safe staff console. A demo needs neither a host nor an account. */
export async function checkStaffAccess(
  db: Db,
  merchants: readonly ResolvedMerchant[],
  staffHost: string | undefined,
): Promise<Problem[]> {
  const live = merchants.filter(({ mode }) => mode === 'production');
  if (live.length === 0) return [];
  const team = (await listStaff(db)).filter(({ disabled }) => !disabled);
  const unstaffed = live.filter(
    (merchant) => !team.some((staff) => rolesOf(staff, merchant).includes('admin')),
  );
  return [
    ...checkHost([...live, ...merchants], staffHost),
    ...unstaffed.map(({ id }): Problem => ({
      severity: 'warning',
      code: 'no-admin',
      merchantId: id,
      message: `"${id}" has no admin in the staff console.`,
      hint: 'Add one, with the same DATABASE_URL: livery staff add <name>',
    })),
  ];
}

import type { FastifyRequest } from 'fastify';
import { buildFlagTree, isFlagOn } from '../../../schemas/rules/flags.ts';
import type { Reach, StaffCallDeclaration } from '../../../schemas/staff/declare.ts';
import { readMerchantState } from '../../modules/merchants/store.ts';
import { hashToken } from '../../modules/sessions/tokens.ts';
import { resumeStaffSession } from '../../modules/staff/sessions.ts';
import { firstStepOf, rolesOf } from '../../modules/staff/store.ts';
import { firstOf } from '../admit.ts';
import { bearerToken, loginRequired } from '../authorise.ts';
import { CallFailure } from '../failure.ts';
import { fileOf } from '../file-body.ts';
import { visitorOf } from '../proxy.ts';
import type { BrandContext, ContextByReach, OpenContext, StaffContext, StaffServices } from './context.ts';

type Rules = Pick<StaffCallDeclaration, 'roles' | 'whileRestricted' | 'passive'>;
type Gate<Context> = (context: OpenContext, call: Rules, request: FastifyRequest) => Promise<Context>;

const admitAccount: Gate<StaffContext> = async (context, call, { headers }) => {
  const tokenHash = hashToken(bearerToken(headers.authorization) ?? '');
  const staff = await resumeStaffSession(context, tokenHash, call.passive);
  if (!staff) throw loginRequired();
  if (firstStepOf(staff) && !call.whileRestricted) {
    throw new CallFailure('password-change-required', 'Choose a password and set up an authenticator first.');
  }
  const merchants = context.directory.all.filter((merchant) =>
    rolesOf(staff, merchant).some((role) => call.roles.includes(role)),
  );
  return { ...context, staff, tokenHash, merchants };
};

const admitToBrands: Gate<StaffContext> = async (open, call, request) => {
  const context = await admitAccount(open, call, request);
  const named = firstOf(request.headers.merchant);
  const merchants = context.merchants.filter(({ id }) => named === undefined || id === named);
  // The same for a brand that does not exist, whose name is then no news.
  if (merchants.length === 0)
    throw new CallFailure('forbidden', 'Your role does not allow this on this brand.');
  return { ...context, merchants };
};

const admitToBrand: Gate<BrandContext> = async (open, call, request) => {
  const context = await admitToBrands(open, call, request);
  const [merchant] = context.merchants;
  if (!merchant || !firstOf(request.headers.merchant)) {
    throw new CallFailure('unknown-merchant', 'Send the brand’s id in the Merchant header.');
  }
  const { settings, switchedOff } = await readMerchantState(context.db, merchant.id);
  const switches = { ceiling: merchant.flags, tree: buildFlagTree(merchant.flags, switchedOff) };
  return { ...context, merchant, settings, isOn: (flag) => isFlagOn(flag, switches) };
};

const gates: { [Kind in Reach]: Gate<ContextByReach[Kind]> } = {
  open: (context) => Promise.resolve(context),
  account: admitAccount,
  brands: admitToBrands,
  brand: admitToBrand,
};

/** Refuses a call that this caller may not make. Maintenance, regions and flags do not bind staff. */
export function admitStaff<Kind extends Reach>(
  services: StaffServices,
  action: string,
  call: Rules & { reach: Kind },
  request: FastifyRequest,
): Promise<ContextByReach[Kind]> {
  const visitor = visitorOf(request, services.proxy);
  const client = { idempotencyKey: firstOf(request.headers['idempotency-key']), file: fileOf(request.body) };
  return gates[call.reach]({ ...services, action, visitor, client }, call, request);
}

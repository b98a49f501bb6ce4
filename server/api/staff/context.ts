import type { Readable } from 'node:stream';
import type { FlagName } from '../../../schemas/flags.ts';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { StaffCallName, StaffCalls, StaffReply, StaffRequest } from '../../../schemas/staff/calls.ts';
import type { Audited } from '../../modules/audit/audited.ts';
import type { CatalogueCache } from '../../modules/catalogue/cache.ts';
import type { Settings } from '../../modules/merchants/settings.ts';
import type { Staff } from '../../modules/staff/store.ts';
import type { ApiServices } from '../admit.ts';
import type { Visitor } from '../proxy.ts';

export interface StaffServices extends ApiServices {
  catalogues: CatalogueCache;
}

export interface OpenContext extends StaffServices {
  /** The call's name, which is its action in the audit log. */
  action: string;
  visitor: Visitor;
  client: { idempotencyKey: string | undefined; file: Readable | undefined };
}

export interface StaffContext extends OpenContext {
  staff: Staff;
  /** Names this session. */
  tokenHash: string;
  /** The brands that this call may touch. Limit every query to them. */
  merchants: readonly ResolvedMerchant[];
}

/** It is a `Scope`, so the functions of other modules take it. */
export interface BrandContext extends StaffContext {
  merchant: ResolvedMerchant;
  settings: Settings;
  isOn: (flag: FlagName) => boolean;
}

export interface ContextByReach {
  open: OpenContext;
  account: StaffContext;
  brands: StaffContext;
  brand: BrandContext;
}

interface AnswerByMethod<Reply> {
  GET: Reply | Promise<Reply>;
  POST: Promise<Audited<Reply>>;
}

/** A module's answers to its staff calls. A request has passed the gate and its schema before it gets here. */
export type StaffHandlers<Names extends StaffCallName = StaffCallName> = {
  [Name in Names]: (
    request: StaffRequest<Name>,
    context: ContextByReach[StaffCalls[Name]['reach']],
  ) => AnswerByMethod<StaffReply<Name>>[StaffCalls[Name]['method']];
};

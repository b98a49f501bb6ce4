import type { Generated } from 'kysely';
import type { ApplicationForm, ApplicationStatus } from '../../schemas/affiliates.ts';

export interface AffiliateTables {
  affiliate_applications: ApplicationForm & {
    id: Generated<number>;
    merchant_id: string;
    member_id: number;
    status: Generated<ApplicationStatus>;
    sent_at: Date;
    decided_at: Date | null;
    /** A staff account's name. */
    decided_by: string | null;
    reason: string | null;
  };
}

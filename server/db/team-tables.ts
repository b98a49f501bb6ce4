import type { Generated } from 'kysely';
import type { DownlineRole } from '../../schemas/team.ts';

interface OfAgent {
  id: Generated<number>;
  merchant_id: string;
  /** The agent. */
  member_id: number;
  sample: boolean;
  /** What the newcomer will be. */
  role: DownlineRole;
  created_at: Date;
}

export interface TeamTables {
  invitation_links: OfAgent & { code: string; name: string | null; enabled: Generated<boolean> };
  waiting_accounts: OfAgent & { account: string; token_hash: string; expires_at: Date };
}

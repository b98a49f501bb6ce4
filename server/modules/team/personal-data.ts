import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const teamData: DataPart = {
  exported: {
    ...rowsOf('invitation_links', ['created_at', 'code', 'name', 'role', 'enabled']),
    ...rowsOf('waiting_accounts', ['created_at', 'account', 'role', 'expires_at']),
  },
};

import type { QueryKey } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { RecordName, RecordReply, RecordRequest } from '../../../schemas/api/records.ts';
import type { Column } from '../report/columns.ts';

/** Where a record comes from: the player's own call, an agent's, or the staff console's. */
export interface RecordSource<Name extends RecordName> {
  title: string;
  queryKey: QueryKey;
  load: (request: RecordRequest<Name>) => Promise<RecordReply<Name>>;
}

/** What a record gains when it is that of a team. */
export interface TeamView {
  /** Says whose each row is. */
  column: Column<{ account?: string }>;
  controls: ReactNode;
  /** Added to the request. */
  filter: { account?: string; reach?: 'team' | 'own' };
}

import type { ArtColors } from '../../schemas/brand/tokens.ts';
import type { CatalogueGame } from '../../schemas/catalogue.ts';
import type { ResolvedMerchant } from '../../schemas/merchant.ts';
import type { Messages } from '../../schemas/page.ts';
import type { Services } from '../db/tables.ts';
import type { Problem } from '../problem.ts';

export interface ServedMerchant extends ResolvedMerchant {
  /** The games of the file that `server.catalog` names, which the command line reads. */
  games?: CatalogueGame[];
  /** The texts of its SMS and mail by language tag, which the command line reads too. */
  wording?: Record<string, Messages>;
  /** Likewise the texts of the sandbox's pages, for a demo. */
  sandboxWording?: Record<string, Messages>;
  /** The colours of its composed pictures, for the console's previews. */
  art?: ArtColors;
}

/** One key of `server` in which the database and the config differ. */
export interface Drift {
  path: string;
  /** What `db apply` would do, a line each, starting with `+`, `-` or `~`. */
  changes: string[];
}

export interface Difference extends Drift {
  /** The database has no value of the operator's here yet, so any start writes this one. */
  isFirstValue?: boolean;
  overwrite: () => Promise<void>;
}

/** A module's share of the `server` block. */
export interface SeedPart {
  /** What could never be stored. It needs no database. */
  check: (merchant: ServedMerchant) => Problem[];
  /** The differences, each with the write that ends it. */
  compare: (services: Services, merchant: ServedMerchant, isFirstStart: boolean) => Promise<Difference[]>;
  /** Runs at every start, after any seeding: keeps what is derived from the config in step, and gives warnings. */
  follow?: (services: Services, merchant: ServedMerchant) => Promise<Problem[]>;
}

/** JSON with sorted keys and no undefined values, so that a value reads the same after a trip through `jsonb`. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    typeof inner === 'object' && inner && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );
}

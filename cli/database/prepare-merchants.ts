import { relative } from 'node:path';
import type { ResolvedMerchant } from '../../schemas/merchant.ts';
import { type Messages, outgoingNamespace } from '../../schemas/page.ts';
import { sandboxNamespace } from '../../schemas/sandbox/page.ts';
import type { ServedMerchant } from '../../server/seeding/seed-part.ts';
import { checkSeed } from '../../server/seeding/seed.ts';
import { readCatalogue } from '../catalog/read-catalogue.ts';
import type { LoadedMerchant } from '../config/load-merchants.ts';
import { messagesFor } from '../config/messages.ts';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.ts';
import { deriveArtColors } from '../theme/palette.ts';
import { toDiagnostics } from './problems.ts';

export interface PreparedMerchants {
  /** For `startServer` and `reload`: those without errors. */
  merchants: ServedMerchant[];
  failed: string[];
  diagnostics: Diagnostic[];
}

function wordingOf(
  root: string,
  merchant: ResolvedMerchant,
): Pick<ServedMerchant, 'wording' | 'sandboxWording'> {
  const read = (namespace: string): Record<string, Messages> =>
    Object.fromEntries(
      merchant.languages.supported.map((tag) => [tag, messagesFor(root, merchant, tag, namespace)]),
    );
  return {
    wording: read(outgoingNamespace),
    sandboxWording: merchant.mode === 'demo' ? read(sandboxNamespace) : undefined,
  };
}

/** Reads each merchant's `server.catalog`, and finds all that the server would refuse. It opens no database. */
export async function prepareMerchants(
  root: string,
  loaded: readonly LoadedMerchant[],
): Promise<PreparedMerchants> {
  const prepared: PreparedMerchants = { merchants: [], failed: [], diagnostics: [] };
  for (const one of loaded) {
    const { merchant } = one;
    const path = merchant.server.catalog;
    const catalogue =
      path === undefined ? undefined : await readCatalogue({ path, name: relative(root, path) }, one);
    const diagnostics = [...(catalogue?.diagnostics ?? []), ...toDiagnostics(checkSeed(merchant), [one])];
    prepared.diagnostics.push(...diagnostics);
    if (hasErrors(diagnostics)) prepared.failed.push(merchant.id);
    else
      prepared.merchants.push({
        ...merchant,
        games: catalogue?.games,
        art: deriveArtColors(merchant.theme),
        ...wordingOf(root, merchant),
      });
  }
  return prepared;
}

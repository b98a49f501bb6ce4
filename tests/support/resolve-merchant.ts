import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { prepareMerchants } from '../../cli/database/prepare-merchants.ts';
import { loadMerchants } from '../../cli/config/load-merchants.ts';
import type { ServedMerchant } from '../../server/seeding/seed-part.ts';
import { type MerchantConfig, writeMerchant } from './merchant-files.ts';

/** The least that production mode asks for. */
export const production = {
  mode: 'production',
  domains: ['live.example'],
  legal: { company: 'Test Ltd', licence: { authority: 'Test Board', number: '1' }, allowedCountries: ['MT'] },
};

/** A config as the command line resolves it. */
export async function resolveMerchant(id: string, config: MerchantConfig = {}): Promise<ServedMerchant> {
  const root = await mkdtemp(join(tmpdir(), 'livery-merchant-'));
  try {
    await writeMerchant(root, id, config);
    const loaded = await loadMerchants({ root, env: undefined, ids: [id] });
    const prepared = await prepareMerchants(root, loaded.merchants);
    const [merchant] = prepared.merchants;
    if (merchant) return merchant;
    const problems = [...loaded.diagnostics, ...prepared.diagnostics];
    throw new Error(problems.map(({ path, message }) => `${path}: ${message}`).join('\n'));
  } finally {
    await rm(root, { recursive: true });
  }
}

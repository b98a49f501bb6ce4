import type { KeyObject } from 'node:crypto';
import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import type { Db } from '../../db/tables.ts';
import { type Problem, ServerError, refuseErrors } from '../../problem.ts';
import { type ConfiguredConnection, carries, configuredConnections } from './connections.ts';
import { sandboxAdapter } from './sandbox-adapter.ts';
import { type SandboxKeys, loadSandboxKeys } from './sandbox-keys.ts';
import type { Connection } from './vendor.ts';

export const sandboxName = 'sandbox';

export interface VendorsOptions {
  db: Db;
  environment: NodeJS.ProcessEnv;
  /** The address at which this server reaches itself, once it listens. */
  loopback: () => string;
  onError: (error: unknown) => void;
}

/** Each merchant's configured connections, by its id. */
export type ConnectionPlan = ReadonlyMap<string, readonly ConfiguredConnection[]>;

function fingerprint(key: KeyObject): string {
  return JSON.stringify(key.export({ format: 'jwk' }));
}

/** Whoever signs for play money must not be able to move real money. */
function checkKeysApart(merchants: readonly ResolvedMerchant[], plan: ConnectionPlan): Problem[] {
  const uses = merchants.flatMap(({ id, mode }) =>
    (plan.get(id) ?? []).map(({ name, vendorKey }) => ({ id, mode, name, key: fingerprint(vendorKey) })),
  );
  return uses.flatMap(({ id, mode, name, key }): Problem[] => {
    const live = mode === 'demo' && uses.find((other) => other.mode === 'production' && other.key === key);
    if (!live) return [];
    const message = `"${id}" is a demo, and trusts the same vendor key as "${live.id}", which is in production.`;
    const hint =
      `Give "${id}" the vendor’s test key in a variable of its own, ` +
      'or take the connection out to use the sandbox.';
    const path = `server.connections.${name}`;
    return [{ severity: 'error', code: 'vendor-key-shared', merchantId: id, path, message, hint }];
  });
}

/** The game vendors of the brands being served. */
export class Vendors {
  /** Told of a vendor's failure, of which the player gets only the gist. */
  readonly onError: (error: unknown) => void;
  readonly #options: VendorsOptions;
  #plan: ConnectionPlan = new Map();
  #sandboxKeys: Promise<SandboxKeys> | undefined;

  constructor(options: VendorsOptions) {
    this.#options = options;
    this.onError = options.onError;
  }

  /** Reads the configs and their secrets, or refuses them. Nothing changes until `replace`. */
  plan(merchants: readonly ResolvedMerchant[]): ConnectionPlan {
    const plan = new Map<string, ConfiguredConnection[]>();
    const problems: Problem[] = [];
    for (const merchant of merchants) {
      try {
        plan.set(merchant.id, configuredConnections(merchant, this.#options.environment));
      } catch (error) {
        if (!(error instanceof ServerError)) throw error;
        problems.push(...error.problems);
      }
    }
    refuseErrors([...problems, ...checkKeysApart(merchants, plan)]);
    return plan;
  }

  replace(plan: ConnectionPlan): void {
    this.#plan = plan;
  }

  /** Never call it inside a transaction: the embedded store has one connection. */
  sandboxKeys(): Promise<SandboxKeys> {
    this.#sandboxKeys ??= loadSandboxKeys(this.#options.db).catch((error: unknown) => {
      this.#sandboxKeys = undefined;
      throw error;
    });
    return this.#sandboxKeys;
  }

  async #sandboxOf(merchant: ResolvedMerchant): Promise<Connection | undefined> {
    if (merchant.mode !== 'demo') return undefined;
    const { operator, vendor } = await this.sandboxKeys();
    const adapter = sandboxAdapter(merchant, this.#options.loopback, operator.privateKey);
    return { name: sandboxName, adapter, vendorKey: vendor.publicKey };
  }

  /** The connection that carries a vendor's games. In a demo, the sandbox takes those that no other does. */
  async connectionFor(merchant: ResolvedMerchant, vendorCode: string): Promise<Connection | undefined> {
    const configured = this.#plan.get(merchant.id)?.find((connection) => carries(connection, vendorCode));
    return configured ?? this.#sandboxOf(merchant);
  }

  /** Every connection that may carry one of the merchant's games. */
  async connectionsOf(merchant: ResolvedMerchant): Promise<Connection[]> {
    const configured = this.#plan.get(merchant.id) ?? [];
    const sandbox = configured.every(({ vendors }) => vendors) && (await this.#sandboxOf(merchant));
    return sandbox ? [...configured, sandbox] : [...configured];
  }

  /** The merchant's connection that has signed a call, if one has. `isSignedBy` is shown each one's key. */
  async signerFor(
    merchant: ResolvedMerchant,
    isSignedBy: (key: KeyObject) => boolean,
  ): Promise<Connection | undefined> {
    const configured = this.#plan.get(merchant.id)?.find(({ vendorKey }) => isSignedBy(vendorKey));
    if (configured) return configured;
    const sandbox = await this.#sandboxOf(merchant);
    return sandbox && isSignedBy(sandbox.vendorKey) ? sandbox : undefined;
  }

  /** For a call that names no merchant, and so can only be refused: whether any known vendor has signed it. */
  async isKnownSigner(isSignedBy: (key: KeyObject) => boolean): Promise<boolean> {
    const keys = [...this.#plan.values()].flat().map(({ vendorKey }) => vendorKey);
    const distinct = keys.filter((key, index) => keys.findIndex((other) => other.equals(key)) === index);
    return distinct.some(isSignedBy) || isSignedBy((await this.sandboxKeys()).vendor.publicKey);
  }
}

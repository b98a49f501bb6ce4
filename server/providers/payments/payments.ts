import type { ResolvedMerchant } from '../../../schemas/merchant.ts';
import { CallFailure } from '../../api/failure.ts';
import { type Problem, messageOf } from '../../problem.ts';
import { ownVariable, secretsOf } from '../../secrets.ts';
import type { AdapterFactory, PaymentAdapter } from '../adapters.ts';
import { type AdapterKind, loadAdapter, setupFor } from '../load-adapter.ts';

export interface PaymentsOptions {
  environment: NodeJS.ProcessEnv;
  onError: (error: unknown) => void;
  /** The demo's provider. */
  sandbox: AdapterFactory<PaymentAdapter>;
}

/** Well within the time for which a page waits. */
const patienceMs = 8000;

/** No provider takes part: the player is shown the method's details, and staff decide. */
const manualTransfer: PaymentAdapter = { startDeposit: async () => ({}), readCallback: () => undefined };

function kindOf(provider: string): AdapterKind<PaymentAdapter> {
  const key = `PAYMENT_ADAPTER_${provider.toUpperCase().replaceAll('-', '_')}`;
  return { key, builtIn: {}, methods: ['startDeposit', 'readCallback'] };
}

/** Warnings and no refusal: play and withdrawals work all the same. */
function checkMethods(merchant: ResolvedMerchant, adapters: Map<string, PaymentAdapter>): Problem[] {
  const { id, mode, server } = merchant;
  const warning = { severity: 'warning', merchantId: id } as const;
  if (mode === 'production' && !server.cashier.methods.some(({ deposit }) => deposit)) {
    const message = `"${id}" has no payment method that takes deposits.`;
    const hint = 'Add one to "server.cashier.methods". See docs/cashier.md.';
    return [{ ...warning, code: 'no-deposit-method', path: 'server.cashier.methods', message, hint }];
  }
  return server.cashier.methods.flatMap(({ id: method, provider }, index) => {
    if (adapters.has(provider)) return [];
    return {
      ...warning,
      code: 'adapter-missing',
      path: `server.cashier.methods[${index}].provider`,
      message:
        `"${id}" has no adapter for "${provider}", so "${method}" takes no deposits, ` +
        'and staff pay its withdrawals.',
      hint: `Set ${ownVariable(id, kindOf(provider).key)} to your module’s path. See docs/payments.md.`,
    };
  });
}

/** The payment providers of the brands being served. */
export class Payments {
  readonly #options: PaymentsOptions;
  /** The environment never changes, so a reload keeps an adapter, and any connections that it holds. */
  readonly #made = new Map<string, PaymentAdapter>();
  #byMerchant = new Map<string, Map<string, PaymentAdapter>>();

  constructor(options: PaymentsOptions) {
    this.#options = options;
  }

  async #make(merchant: ResolvedMerchant, provider: string): Promise<PaymentAdapter | undefined> {
    const secrets = secretsOf(this.#options.environment, merchant.id);
    if (provider === 'manual') return manualTransfer;
    if (provider !== 'sandbox') return loadAdapter(kindOf(provider), merchant, secrets);
    return merchant.mode === 'demo' ? this.#options.sandbox(setupFor(merchant, secrets)) : undefined;
  }

  /** Makes these brands' adapters, or refuses. Nothing changes until `adopt` is called. */
  async prepare(merchants: readonly ResolvedMerchant[]): Promise<{ warnings: Problem[]; adopt: () => void }> {
    const next = new Map<string, Map<string, PaymentAdapter>>();
    const warnings: Problem[] = [];
    for (const merchant of merchants) {
      const adapters = new Map<string, PaymentAdapter>();
      for (const { provider } of merchant.server.cashier.methods) {
        const key = `${merchant.id} ${merchant.mode} ${provider} ${merchant.name}`;
        const adapter = this.#made.get(key) ?? (await this.#make(merchant, provider));
        if (!adapter) continue;
        this.#made.set(key, adapter);
        adapters.set(provider, adapter);
      }
      next.set(merchant.id, adapters);
      warnings.push(...checkMethods(merchant, adapters));
    }
    return { warnings, adopt: () => void (this.#byMerchant = next) };
  }

  of(merchantId: string, provider: string): PaymentAdapter | undefined {
    return this.#byMerchant.get(merchantId)?.get(provider);
  }

  /** Runs an adapter's operation, never inside a transaction. A failure is logged, and thrown as a refusal. */
  async ask<Answer>(
    merchantId: string,
    operation: (signal: AbortSignal) => Promise<Answer>,
  ): Promise<Answer> {
    const signal = AbortSignal.timeout(patienceMs);
    // An adapter may ignore its signal.
    const tooSlow = new Promise<never>((_resolve, reject) => {
      signal.addEventListener('abort', () => reject(new Error('It did not answer in time.')));
    });
    try {
      return await Promise.race([tooSlow, (async () => operation(signal))()]);
    } catch (error) {
      this.#options.onError(new Error(`A payment provider of "${merchantId}" failed: ${messageOf(error)}`));
      throw new CallFailure('provider-unavailable', 'The payment provider is not answering. Try again soon.');
    }
  }
}

import type { CommandContext, Outcome } from '../command.ts';
import { loadMerchants } from '../config/load-merchants.ts';
import { prepareMerchants } from '../database/prepare-merchants.ts';
import { hasErrors } from '../diagnostics/diagnostic.ts';
import { tidyDiagnostics } from '../diagnostics/tidy.ts';
import { countOf } from '../diagnostics/wording.ts';
import { checkBrand } from '../theme/check-brand.ts';

export interface ValidateOptions {
  ids: readonly string[];
  strict?: boolean;
}

export async function validateCommand(
  { ids, strict }: ValidateOptions,
  context: CommandContext,
): Promise<Outcome> {
  const loaded = await loadMerchants({ root: context.root, env: context.env, ids });
  const found = [...loaded.diagnostics];
  const merchants = loaded.failed.map((id) => ({ id, valid: false }));
  for (const one of loaded.merchants) {
    context.signal.throwIfAborted();
    const problems = [
      ...(await checkBrand(one)),
      ...(await prepareMerchants(context.root, [one])).diagnostics,
    ];
    found.push(...problems);
    merchants.push({ id: one.merchant.id, valid: !hasErrors(problems) });
  }
  merchants.sort((a, b) => (a.id < b.id ? -1 : 1));

  const diagnostics = tidyDiagnostics(found);
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const warnings = diagnostics.length - errors;
  const valid = merchants.filter((merchant) => merchant.valid).length;
  const tally = `${valid} of ${countOf(merchants.length, 'merchant')} valid`;
  const counts =
    diagnostics.length > 0 ? `${countOf(errors, 'error')}, ${countOf(warnings, 'warning')}` : 'no problems';
  const verdict = strict && errors === 0 && warnings > 0 ? ' Warnings fail under --strict.' : '';
  return {
    ok: errors === 0 && !(strict && warnings > 0),
    diagnostics,
    text: merchants.length > 0 ? `${tally}: ${counts}.${verdict}` : undefined,
    data: { merchants },
  };
}

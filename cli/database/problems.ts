import { type Problem, ServerError } from '../../server/problem.ts';
import type { LoadedMerchant } from '../config/load-merchants.ts';
import { type Diagnostic, DiagnosticError } from '../diagnostics/diagnostic.ts';

/** The server's problems as diagnostics, each at its key in its merchant's file. */
export function toDiagnostics(problems: readonly Problem[], loaded: readonly LoadedMerchant[]): Diagnostic[] {
  return problems.map(({ merchantId, ...problem }) => {
    const owner = loaded.find(({ merchant }) => merchant.id === merchantId);
    return { ...(problem.path === undefined ? {} : owner?.locate(problem.path)), ...problem };
  });
}

/** Waits for the server's work. Its refusal is thrown as diagnostics. */
export async function explained<Result>(
  work: Promise<Result>,
  loaded: readonly LoadedMerchant[],
): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof ServerError ? new DiagnosticError(toDiagnostics(error.problems, loaded)) : error;
  }
}

import { type Problem, ServerError } from '../../server/problem.ts';
import { toDiagnostics } from '../database/problems.ts';
import { type Diagnostic, DiagnosticError } from '../diagnostics/diagnostic.ts';
import type { Brand, Roster } from './roster.ts';

/**
 * Offers a roster to the server, and gives what it took. A merchant that it refuses goes back to how it was in
 * `previous`, or is left out, and the rest are offered again.
 */
export async function admit<Answer extends { warnings: readonly Problem[] }>(
  roster: Roster,
  previous: readonly Brand[],
  offer: (roster: Roster) => Promise<Answer>,
): Promise<{ roster: Roster; answer: Answer }> {
  const before = new Map(previous.map(({ merchant }) => [merchant.id, merchant]));
  const isUnchanged = (id: string | undefined): boolean =>
    roster.brands.some(({ merchant }) => merchant.id === id && merchant === before.get(id));
  const withProblems = (problems: readonly Problem[]): Diagnostic[] => [
    ...roster.diagnostics,
    ...toDiagnostics(problems, roster.brands),
  ];

  try {
    const answer = await offer(roster);
    // An unchanged brand's warnings were printed when it was taken.
    const news = answer.warnings.filter(({ merchantId }) => !isUnchanged(merchantId));
    return { roster: { ...roster, diagnostics: withProblems(news) }, answer };
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    const diagnostics = withProblems(error.problems);
    const refused = roster.brands
      .map(({ merchant }) => merchant.id)
      .filter((id) => error.problems.some(({ merchantId }) => merchantId === id));
    if (refused.length === 0) throw new DiagnosticError(diagnostics);

    const brands = roster.brands.flatMap((brand) => {
      const { id } = brand.merchant;
      if (!refused.includes(id)) return brand;
      const merchant = isUnchanged(id) ? undefined : before.get(id);
      return merchant ? { ...brand, merchant, site: brand.site && { ...brand.site, merchant } } : [];
    });
    return admit({ brands, failed: [...roster.failed, ...refused], diagnostics }, previous, offer);
  }
}

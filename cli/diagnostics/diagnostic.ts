/** One problem, with its place and its cure. */
export interface Diagnostic {
  severity: 'error' | 'warning';
  /** Stable, in kebab case, such as `unknown-key`. */
  code: string;
  /** Relative to the root. */
  file?: string;
  line?: number;
  column?: number;
  /** The key, such as `vendors[2].code`. */
  path?: string;
  /** A statement that quotes the bad value. */
  message: string;
  /** What to write or do. */
  hint?: string;
  /** The file's text and the length of the bad part, for the code frame. Not part of the JSON output. */
  excerpt?: { source: string; length: number };
}

/** A user's mistake. It ends the command with exit code 1 and prints its diagnostics, never a stack trace. */
export class DiagnosticError extends Error {
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map((diagnostic) => diagnostic.message).join('\n'));
    this.diagnostics = diagnostics;
  }
}

export function refusal(code: string, message: string, hint: string): DiagnosticError {
  return new DiagnosticError([{ severity: 'error', code, message, hint }]);
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some((diagnostic) => diagnostic.severity === 'error');
}

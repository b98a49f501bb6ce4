import { isAbsolute, relative } from 'node:path';
import { ServerError } from '../../server/problem.ts';
import { type Diagnostic, DiagnosticError } from './diagnostic.ts';

const otherFolder = 'Change its permissions, or choose another folder.';
const inTheWay = 'Move that file away, or choose another folder.';

/** What the system's refusals mean to a person. */
const systemCauses: Readonly<Record<string, { cause: string; hint: string }>> = {
  EACCES: { cause: 'permission is denied', hint: otherFolder },
  EPERM: { cause: 'permission is denied', hint: otherFolder },
  EROFS: { cause: 'the disk is read-only', hint: 'Choose another folder.' },
  ENOSPC: { cause: 'the disk is full', hint: 'Free some space, then run the command again.' },
  EDQUOT: { cause: 'the disk quota is used up', hint: 'Free some space, then run the command again.' },
  ENOENT: { cause: 'it does not exist', hint: 'Check the path.' },
  ENOTDIR: { cause: 'a file stands where a folder is needed', hint: inTheWay },
  EEXIST: { cause: 'a file is there already', hint: inTheWay },
  EISDIR: { cause: 'it is a folder', hint: 'Name a file.' },
  ELOOP: { cause: 'its links form a circle', hint: 'Mend the link.' },
  ENAMETOOLONG: { cause: 'the name is too long', hint: 'Choose a shorter one.' },
  EBUSY: { cause: 'another program is using it', hint: 'Close that program, then run the command again.' },
};

/** A refusal by the file system as a diagnostic; undefined for any other error. */
export function explainSystemError(error: unknown, root: string): Diagnostic | undefined {
  if (!(error instanceof Error && 'code' in error && 'syscall' in error)) return undefined;
  const known = systemCauses[String(error.code)];
  if (!known) return undefined;
  const path = 'path' in error && typeof error.path === 'string' ? error.path : undefined;
  const inRoot = path && isAbsolute(path) ? relative(root, path) : path;
  const name = inRoot && !inRoot.startsWith('..') ? inRoot : path;
  return {
    severity: 'error',
    code: 'file-system',
    file: name,
    message: name ? `"${name}" cannot be used: ${known.cause}.` : `The command stopped: ${known.cause}.`,
    hint: known.hint,
  };
}

/** What to say about anything that a command throws. Only a fault of Livery's own shows a stack trace. */
export function explainFailure(error: unknown, root: string): readonly Diagnostic[] {
  if (error instanceof DiagnosticError) return error.diagnostics;
  if (error instanceof ServerError) return error.problems;
  return [
    explainSystemError(error, root) ?? {
      severity: 'error',
      code: 'internal-error',
      message: 'Livery failed, through no mistake of yours. Please report it with these lines:',
      hint: error instanceof Error ? (error.stack ?? error.message) : String(error),
    },
  ];
}

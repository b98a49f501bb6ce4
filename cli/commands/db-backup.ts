import { resolve } from 'node:path';
import type { BackupSummary } from '../../server/backup/format.ts';
import type { CommandContext, Outcome } from '../command.ts';
import { databaseUrlOf } from '../database/location.ts';
import { type DatabaseOptions, withDatabase } from '../database/with-database.ts';
import { countOf } from '../diagnostics/wording.ts';

interface BackupOptions extends DatabaseOptions {
  file: string;
  force?: boolean;
}

function sizeOf({ rows, merchants }: BackupSummary): string {
  return `${countOf(rows, 'row')} of ${countOf(merchants.length, 'merchant')}`;
}

/** A shell without the server's settings reaches the demo's database, and that must not pass for the real one. */
function storeName(): string {
  return databaseUrlOf(process.env) ? 'PostgreSQL' : 'the embedded demo database';
}

export async function dbBackupCommand(options: BackupOptions, context: CommandContext): Promise<Outcome> {
  const input = { file: resolve(options.file), force: options.force ?? false };
  const summary = await withDatabase({ ...options, asItIs: true }, context, [], (perform) =>
    perform({ name: 'backUp', input }),
  );
  const text =
    `Wrote ${sizeOf(summary)} from ${storeName()} to ${options.file}. ` +
    "It holds players' personal data and the server's keys: keep it safe.";
  return { diagnostics: [], text, data: { file: input.file, ...summary } };
}

export async function dbRestoreCommand(options: BackupOptions, context: CommandContext): Promise<Outcome> {
  const input = { file: resolve(options.file), force: options.force ?? false };
  const summary = await withDatabase({ ...options, asItIs: true }, context, [], (perform) =>
    perform({ name: 'restore', input }),
  );
  const { createdAt, migrated } = summary;
  const upgrade = migrated.length > 0 ? `, and applied ${countOf(migrated.length, 'migration')}` : '';
  const text = `Restored ${sizeOf(summary)} as of ${createdAt} into ${storeName()}${upgrade}.`;
  return { diagnostics: [], text, data: { file: input.file, ...summary } };
}

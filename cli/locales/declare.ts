import type { Command } from 'commander';
import type { ExportOptions } from '../commands/locales.ts';
import type { Action } from '../run-command.ts';

export function declareLocales(program: Command, run: (action: Action) => Promise<void>): void {
  const locales = program
    .command('locales')
    .description('show how much of each language is translated, and exchange texts with a translator')
    .action(() =>
      run(async (context) => {
        const { localesCommand } = await import('../commands/locales.ts');
        return localesCommand(context);
      }),
    );

  locales
    .command('export')
    .description('write a language’s missing texts to a CSV file')
    .argument('<language>', 'its tag, such as sw or pt-BR')
    .option('--all', 'write the translated texts too, for a review')
    .option('--out <file>', 'the file to write (default: <language>.csv)')
    .option('--force', 'overwrite that file')
    .action((language: string, options: Omit<ExportOptions, 'language'>) =>
      run(async (context) => {
        const { localesExportCommand } = await import('../commands/locales.ts');
        return localesExportCommand({ ...options, language }, context);
      }),
    );

  locales
    .command('import')
    .description('add the translations in such a file to locales/<language>/ in the root')
    .argument('<language>', 'its tag')
    .argument('<file>', 'the CSV file')
    .option('--dry-run', 'check the file and count the changes, but write nothing')
    .action((language: string, file: string, options: { dryRun?: boolean }) =>
      run(async (context) => {
        const { localesImportCommand } = await import('../commands/locales.ts');
        return localesImportCommand({ ...options, language, file }, context);
      }),
    );
}

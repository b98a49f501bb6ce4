import { type Command, Option } from 'commander';
import { staffRoles } from '../../schemas/staff/roles.ts';
import type { StaffAddOptions, StaffOptions } from '../commands/staff.ts';
import type { Action } from '../run-command.ts';

/** The commands that open the database. */
export function declareDatabaseCommands(program: Command, run: (action: Action) => Promise<void>): void {
  const dataDirHelp = 'the embedded database’s folder (default: .livery in the root)';

  program
    .command('catalog')
    .description('manage a merchant’s games')
    .command('import')
    .description('add and update games from a CSV or JSON file, or from a vendor')
    .usage('[options] [id] <file>')
    .argument('[id]', 'the merchant (may be left out when there is just one)')
    .argument('[file]', 'the CSV or JSON file')
    .option('--dry-run', 'check the file and count the changes, but write nothing')
    .option('--replace', 'also remove the merchant’s games that the file lacks')
    .option('--from <connection>', 'ask this entry of server.connections, in place of a file')
    .option('--vendor <code>', 'the vendor of rows that name none')
    .option('--data-dir <dir>', dataDirHelp)
    .action((id: string | undefined, file: string | undefined, options: { dataDir?: string }) =>
      run(async (context) => {
        const { catalogImportCommand } = await import('../commands/catalog.ts');
        const operands = [id, file].filter((operand) => operand !== undefined);
        return catalogImportCommand({ ...options, operands }, context);
      }),
    );

  const staff = program.command('staff').description('manage the accounts of the staff console');
  const stdinHelp = 'read the one-time password from standard input (default: draw one and print it)';

  staff
    .command('add')
    .description('add a staff account with a one-time password')
    .argument('<name>', 'the name to log in with')
    .addOption(new Option('--role <role>', 'what the account may do').choices(staffRoles).default('admin'))
    .option('--merchants <ids>', 'where it may, such as aurora,acme (default: all, also those added later)')
    .option('--password-stdin', stdinHelp)
    .option('--data-dir <dir>', dataDirHelp)
    .action((name: string, options: Omit<StaffAddOptions, 'name'>) =>
      run(async (context) => {
        const { staffAddCommand } = await import('../commands/staff.ts');
        return staffAddCommand({ ...options, name }, context);
      }),
    );

  staff
    .command('reset')
    .description('let a locked-out staff member in again, with a one-time password')
    .argument('<name>', 'the account')
    .option('--password-stdin', stdinHelp)
    .option('--data-dir <dir>', dataDirHelp)
    .action((name: string, options: Omit<StaffOptions, 'name'>) =>
      run(async (context) => {
        const { staffResetCommand } = await import('../commands/staff.ts');
        return staffResetCommand({ ...options, name }, context);
      }),
    );

  const db = program.command('db').description('manage the database: DATABASE_URL, or the embedded one');

  db.command('migrate')
    .description('bring the database up to this release')
    .option('--data-dir <dir>', dataDirHelp)
    .action((options: { dataDir?: string }) =>
      run(async (context) => {
        const { dbMigrateCommand } = await import('../commands/db.ts');
        return dbMigrateCommand(options, context);
      }),
    );

  db.command('check')
    .description('prove that every transfer sums to zero and every balance equals its entries')
    .option('--data-dir <dir>', dataDirHelp)
    .action((options: { dataDir?: string }) =>
      run(async (context) => {
        const { dbCheckCommand } = await import('../commands/db.ts');
        return dbCheckCommand(options, context);
      }),
    );

  db.command('apply')
    .description('overwrite the database with the configs’ server values, and show what changed')
    .argument('[ids...]', 'the merchants to apply (default: all)')
    .option('--dry-run', 'show the differences, but write nothing')
    .option('--data-dir <dir>', dataDirHelp)
    .action((ids: string[], options: { dataDir?: string; dryRun?: boolean }) =>
      run(async (context) => {
        const { dbApplyCommand } = await import('../commands/db.ts');
        return dbApplyCommand({ ...options, ids }, context);
      }),
    );

  db.command('backup')
    .description('write the whole database to one file, also while it is in use')
    .argument('<file>', 'the file to write, such as livery.backup')
    .option('--force', 'replace the file if it exists')
    .option('--data-dir <dir>', dataDirHelp)
    .action((file: string, options: { dataDir?: string; force?: boolean }) =>
      run(async (context) => {
        const { dbBackupCommand } = await import('../commands/db-backup.ts');
        return dbBackupCommand({ ...options, file }, context);
      }),
    );

  db.command('restore')
    .description('fill the database from a backup of this release or an earlier one')
    .argument('<file>', 'a file that "db backup" wrote')
    .option('--force', 'erase the data that the database holds')
    .option('--data-dir <dir>', dataDirHelp)
    .action((file: string, options: { dataDir?: string; force?: boolean }) =>
      run(async (context) => {
        const { dbRestoreCommand } = await import('../commands/db-backup.ts');
        return dbRestoreCommand({ ...options, file }, context);
      }),
    );
}

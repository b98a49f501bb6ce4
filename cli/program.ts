import { Command, Option } from 'commander';
import { staffRoles } from '../schemas/staff/roles.ts';
import type { InitOptions } from './commands/init.ts';
import type { StaffAddOptions, StaffOptions } from './commands/staff.ts';
import { declareLocales } from './locales/declare.ts';
import { packageVersion } from './package-root.ts';
import { type Action, type GlobalOptions, exitCodes, runCommand } from './run-command.ts';
import { withServeOptions } from './serve/options.ts';
import type { ServeOptions } from './serve/settings.ts';
import type { Terminal } from './terminal.ts';
import { parseArguments } from './usage.ts';

const examples = `
Examples:
  livery init acme --name "Acme Play" --brand "#f7c600" --yes
  livery validate --strict --env production
  livery build acme
  livery serve

Exit codes: 0 fine, 1 invalid or failed, 2 wrong usage, 130 interrupted.`;

/** A command's code is imported only when it runs, so that no command pays for another's libraries. */
export function declareProgram(run: (action: Action) => Promise<void>): Command {
  const program = new Command('livery')
    .description('Turns a merchant’s JSON into a branded gaming portal, and serves it.')
    .option('--root <dir>', 'the folder that holds merchants/ (default: the current folder)')
    .option('--env <name>', 'lay merchant.<name>.json over each merchant.json')
    .option('--json', 'print one JSON document on standard output, on failure too')
    .version(packageVersion, '-v, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [command]', 'print a command’s help')
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('after', examples);

  program
    .command('init')
    .description('create merchants/<id>/merchant.json')
    .argument('<id>', 'lower-case letters, digits and hyphens')
    .option('--name <name>', 'the brand’s name (default: made from the id)')
    .option('--brand <colour>', 'the brand colour, in quotes, such as "#f7c600"')
    .option('--logo <file>', 'an SVG, PNG, JPEG or WebP file to copy in')
    .option('--languages <tags>', 'the languages, the default first, such as en,bn')
    .option('--template <name>', 'starter (default), casino, sportsbook, bangla or production')
    .option('--preset <name>', 'the look, from themes/ (default: the template’s)')
    .option('-y, --yes', 'ask nothing, and take the defaults')
    .option('--force', 'overwrite files that are there')
    .action((id: string, options: Omit<InitOptions, 'id'>) =>
      run(async (context) => {
        const { initCommand } = await import('./commands/init.ts');
        return initCommand({ ...options, id }, context);
      }),
    );

  program
    .command('inspect')
    .description('print a merchant’s resolved config, and where each value came from')
    .argument('<id>', 'the merchant')
    .action((id: string) =>
      run(async (context) => {
        const { inspectCommand } = await import('./commands/inspect.ts');
        return inspectCommand({ id }, context);
      }),
    );

  program
    .command('validate')
    .description('report every problem in the merchants’ configs')
    .argument('[ids...]', 'the merchants to check (default: all)')
    .option('--strict', 'fail on warnings too')
    .action((ids: string[], options: { strict?: boolean }) =>
      run(async (context) => {
        const { validateCommand } = await import('./commands/validate.ts');
        return validateCommand({ ...options, ids }, context);
      }),
    );

  program
    .command('build')
    .description('write each merchant’s site to sites/<id>/')
    .argument('[ids...]', 'the merchants to build (default: all)')
    .option('--out-dir <dir>', 'the folder for the sites (default: sites/ in the root)')
    .option('--force', 'build unchanged merchants too')
    .action((ids: string[], options: { outDir?: string; force?: boolean }) =>
      run(async (context) => {
        const { buildCommand } = await import('./commands/build.ts');
        return buildCommand({ ...options, ids }, context);
      }),
    );

  withServeOptions(program.command('serve'))
    .description('build what is stale, then serve the sites, the API and the staff console')
    .option('--no-build', 'serve the sites as they are')
    .option('--api-only', 'serve no sites, for when they are on another host')
    .action((ids: string[], options: Omit<ServeOptions, 'ids'>) =>
      run(async (context) => {
        const { serveCommand } = await import('./commands/serve.ts');
        return serveCommand({ ...options, ids }, context);
      }),
    );

  withServeOptions(program.command('dev'))
    .description('serve, and show each saved change or error in the open page')
    .action((ids: string[], options: Omit<ServeOptions, 'ids'>) =>
      run(async (context) => {
        const { devCommand } = await import('./commands/dev.ts');
        return devCommand({ ...options, ids }, context);
      }),
    );

  program
    .command('machines')
    .description('print the state machines as Mermaid diagrams')
    .argument('[names...]', 'the machines to print (default: all)')
    .action((names: string[]) =>
      run(async () => {
        const { machinesCommand } = await import('./commands/machines.ts');
        return machinesCommand({ names });
      }),
    );

  declareLocales(program, run);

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
        const { catalogImportCommand } = await import('./commands/catalog.ts');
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
        const { staffAddCommand } = await import('./commands/staff.ts');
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
        const { staffResetCommand } = await import('./commands/staff.ts');
        return staffResetCommand({ ...options, name }, context);
      }),
    );

  const db = program.command('db').description('manage the database: DATABASE_URL, or the embedded one');

  db.command('migrate')
    .description('bring the database up to this release')
    .option('--data-dir <dir>', dataDirHelp)
    .action((options: { dataDir?: string }) =>
      run(async (context) => {
        const { dbMigrateCommand } = await import('./commands/db.ts');
        return dbMigrateCommand(options, context);
      }),
    );

  db.command('check')
    .description('prove that every transfer sums to zero and every balance equals its entries')
    .option('--data-dir <dir>', dataDirHelp)
    .action((options: { dataDir?: string }) =>
      run(async (context) => {
        const { dbCheckCommand } = await import('./commands/db.ts');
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
        const { dbApplyCommand } = await import('./commands/db.ts');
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
        const { dbBackupCommand } = await import('./commands/db-backup.ts');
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
        const { dbRestoreCommand } = await import('./commands/db-backup.ts');
        return dbRestoreCommand({ ...options, file }, context);
      }),
    );

  return program;
}

/** Runs one command line and gives its exit code. */
export async function runProgram(args: readonly string[], terminal: Terminal): Promise<number> {
  let exitCode: number = exitCodes.fine;
  const program = declareProgram(async (action) => {
    exitCode = await runCommand(action, program.opts<GlobalOptions>(), terminal);
  });
  return (await parseArguments(program, args, terminal)) ?? exitCode;
}

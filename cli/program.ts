import { Command } from 'commander';
import type { InitOptions } from './commands/init.ts';
import { declareDatabaseCommands } from './database/declare.ts';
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
  declareDatabaseCommands(program, run);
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

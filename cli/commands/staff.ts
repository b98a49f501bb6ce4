import { text as readAll } from 'node:stream/consumers';
import { foldAccountName } from '../../schemas/rules/fields.ts';
import { staffNamePattern, staffPasswordLength } from '../../schemas/staff/limits.ts';
import { type StaffRole, allBrands } from '../../schemas/staff/roles.ts';
import { hashPassword } from '../../server/modules/members/passwords.ts';
import { newOneTimePassword, staffPasswordProblem } from '../../server/modules/staff/passwords.ts';
import type { CommandContext, Outcome } from '../command.ts';
import { loadMerchants } from '../config/load-merchants.ts';
import { databaseUrlOf } from '../database/location.ts';
import { type DatabaseOptions, withDatabase } from '../database/with-database.ts';
import { hasErrors, refusal } from '../diagnostics/diagnostic.ts';
import { quote } from '../diagnostics/wording.ts';

export interface StaffOptions extends DatabaseOptions {
  name: string;
  passwordStdin?: boolean;
}

export interface StaffAddOptions extends StaffOptions {
  role: StaffRole;
  /** Ids, separated by commas. */
  merchants?: string;
}

/** `password` is set where it was drawn here, and so must be shown. */
async function firstPassword({
  passwordStdin,
}: StaffOptions): Promise<{ passwordHash: string; password?: string }> {
  if (!passwordStdin) {
    const password = newOneTimePassword();
    return { password, passwordHash: await hashPassword(password) };
  }
  const given = process.stdin.isTTY ? '' : await readAll(process.stdin);
  if (!staffPasswordProblem(given)) return { passwordHash: await hashPassword(given) };
  const { min, max } = staffPasswordLength;
  throw refusal(
    'password-invalid',
    'Standard input holds no password that will do.',
    `Pipe in ${min} to ${max} varied characters, or leave --password-stdin out to have one drawn.`,
  );
}

function nextSteps(password: string | undefined): string {
  const shown = password ? `\n\n  One-time password  ${password}\n\n` : '\n';
  // Without DATABASE_URL the command succeeds all the same, in a database that production never opens.
  const store = databaseUrlOf(process.env)
    ? ''
    : '\nThe account is in the embedded database. For production, run this with the server’s DATABASE_URL.';
  return `${shown}The first login at /staff asks for a new password, and sets up an authenticator app.${store}`;
}

export async function staffAddCommand(options: StaffAddOptions, context: CommandContext): Promise<Outcome> {
  const { role } = options;
  const name = foldAccountName(options.name);
  if (!staffNamePattern.test(name)) {
    const hint = 'Use 2 to 64 letters, digits or . _ - @, starting with a letter or digit.';
    throw refusal('name-invalid', `${quote(options.name)} cannot be a staff member’s name.`, hint);
  }
  const ids = options.merchants?.split(/[\s,]+/).filter(Boolean);
  if (ids?.length === 0) {
    throw refusal(
      'no-merchant',
      '--merchants names no merchant.',
      'Give ids, such as --merchants aurora,acme.',
    );
  }
  const loaded = await loadMerchants({ root: context.root, env: context.env, ids: ids ?? [] });
  if (hasErrors(loaded.diagnostics)) return { diagnostics: loaded.diagnostics };

  const brands = ids ? loaded.merchants.map(({ merchant }) => merchant.id) : [allBrands];
  const grants = brands.map((brand) => ({ brand, role }));
  const { password, passwordHash } = await firstPassword(options);
  const result = await withDatabase(options, context, loaded.merchants, (perform) =>
    perform({ name: 'addStaff', input: { name, passwordHash, grants } }),
  );
  if (result === 'taken') {
    const hint = `Choose another name, or give that account a new password: livery staff reset ${name}`;
    throw refusal('name-taken', `There is a staff account ${quote(name)} already.`, hint);
  }
  return {
    diagnostics: [],
    text: `Added ${name} as ${role} of ${ids ? brands.join(', ') : 'all merchants'}.${nextSteps(password)}`,
    data: { name, role, merchants: brands, password },
  };
}

export async function staffResetCommand(options: StaffOptions, context: CommandContext): Promise<Outcome> {
  const name = foldAccountName(options.name);
  const { password, passwordHash } = await firstPassword(options);
  const result = await withDatabase(options, context, [], (perform) =>
    perform({ name: 'resetStaff', input: { name, passwordHash } }),
  );
  if (result === 'unknown') {
    const hint =
      'Check the name, and that DATABASE_URL or --data-dir is the server’s. A restart restores the demo’s admin.';
    throw refusal('unknown-staff', `There is no staff account ${quote(options.name)}.`, hint);
  }
  return {
    diagnostics: [],
    text: `Reset ${name}: the password, authenticator, sessions and any lock-out are gone.${nextSteps(password)}`,
    data: { name, password },
  };
}

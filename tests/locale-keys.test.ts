import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pluralEnding } from '../cli/locales/plurals.ts';
import { flatten } from '../cli/locales/strings.ts';
import { packageRoot } from '../cli/package-root.ts';
import { auditActions } from '../server/modules/audit/actions.ts';
import { scratchRoot } from './support/scratch-root.ts';
import { usedKeys } from './support/used-keys.ts';

/** `staff-points.json` is `points` in the console's one namespace. */
function englishKeys() {
  const folder = join(packageRoot, 'locales/en');
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => {
      const name = file.slice(0, -'.json'.length);
      const part = /^staff-(.*)/.exec(name)?.[1].replace(/-(.)/g, (_, letter) => letter.toUpperCase());
      const texts = flatten(JSON.parse(readFileSync(join(folder, file), 'utf8')));
      const prefix = part ? `staff:${part}.` : `${name}:`;
      return [...texts.keys()].map((key) => prefix + key.replace(pluralEnding, ''));
    });
}

test('the source asks for every English key, and only in ways that can be followed', () => {
  const { used, unreadable } = usedKeys();
  // The log may hold an action of an earlier release, so there its name is any text.
  expect.soft(unreadable).toEqual(['runtime/staff/audit/audit-page.tsx: `staff:audit.action.${action}`']);
  for (const action of auditActions) used.add(`staff:audit.action.${action}`);
  expect(englishKeys().filter((key) => !used.has(key))).toEqual([]);
}, 180_000);

test('a computed key uses only the values of its type, and one of any text is reported', async () => {
  const root = await scratchRoot({
    'tsconfig.json': { compilerOptions: { strict: true, types: [], lib: ['es5'] } },
    'runtime/screen.ts': [
      'declare function t<Key extends string>(key: Key): string;',
      "declare const status: 'open' | 'paid', anything: string;",
      't(`deposit:status.${status}`);',
      "t(anything ? 'title' : 'menu.home');",
      't(`deposit:kind.${anything}`);',
      'export {};',
    ].join('\n'),
  });
  expect(usedKeys(root)).toEqual({
    used: new Set(['deposit:status.open', 'deposit:status.paid', 'common:title', 'common:menu.home']),
    unreadable: ['runtime/screen.ts: `deposit:kind.${anything}`'],
  });
});

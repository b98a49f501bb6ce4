import { agentPageByName, agentPages } from '../../../schemas/agent-pages.ts';
import * as endpoints from '../../../schemas/api/endpoints.generated.ts';
import { featureById, findEntry, menuNames } from '../../../schemas/features.ts';
import { type FlagName, flagGroups, flags } from '../../../schemas/flags.ts';
import { isKeyOf, keysOf } from '../../../schemas/keys.ts';
import { memberMenuNames, memberPageByName, memberPages } from '../../../schemas/member-pages.ts';
import { didYouMean, quote } from '../../diagnostics/wording.ts';
import type { Subject } from './subject.ts';

/** The first of some flags that is off, unless a fault in `flags` leaves that in doubt. */
export function findOff(
  { merchant, isSound }: Subject,
  needed: readonly (FlagName | undefined)[],
): FlagName | undefined {
  return needed.find((flag) => flag && !merchant.flags.includes(flag) && isSound(`flags.${flag}`));
}

export function checkFlags(subject: Subject): void {
  const { config, merchant, warn } = subject;
  for (const name of keysOf(flags).filter((flag) => config.flags?.[flag])) {
    const parent = findOff(subject, [keysOf(flags).find((flag) => flags[flag].modId === flags[name].parent)]);
    if (!parent) continue;
    const message = `"${name}" stays off, because "${parent}" is off.`;
    warn(`flags.${name}`, {
      code: 'parent-flag-off',
      message,
      hint: `Add "${parent}": true, or remove this flag.`,
    });
  }
  if (merchant.server.analytics && findOff(subject, ['analytics'])) {
    const message = 'The tag never loads, because the flag "analytics" is off.';
    warn('server.analytics', { code: 'flag-off', message, hint: 'Add "analytics": true to "flags".' });
  }
}

/** The flags that a built-in menu entry or a member page needs. */
export function flagsOfEntry(key: string): (FlagName | undefined)[] {
  const found = findEntry(key);
  const page = isKeyOf(memberPages, key) ? memberPageByName(key) : undefined;
  const feature = (found ?? page)?.feature;
  return [feature && featureById(feature).flag, (found?.entry ?? page)?.flag];
}

export function flagsOfAgentEntry(key: string): (FlagName | undefined)[] {
  if (!isKeyOf(agentPages, key)) return ['agent'];
  const { feature, flag } = agentPageByName(key);
  return ['agent', featureById(feature).flag, flag];
}

export const allMenuNames = [...menuNames, ...memberMenuNames, 'agent'] as const;

export function checkMenus(subject: Subject): void {
  for (const menu of allMenuNames) {
    const entries: readonly unknown[] = subject.config.menus?.[menu] ?? [];
    for (const [index, key] of entries.entries()) {
      if (typeof key !== 'string') continue;
      const path = `menus.${menu}[${index}]`;
      const flag = findOff(
        subject,
        menu === 'agent' || key === 'agentHome' ? flagsOfAgentEntry(key) : flagsOfEntry(key),
      );
      if (flag) {
        const message = `${quote(key)} is not shown, because the flag "${flag}" is off.`;
        subject.warn(path, { code: 'flag-off', message, hint: 'Turn the flag on, or remove the entry.' });
      } else if (entries.indexOf(key) < index) {
        const message = `${quote(key)} is in this menu twice, and is shown once.`;
        subject.warn(path, { code: 'duplicate-entry', message, hint: 'Remove one.' });
      }
    }
  }
}

export function checkApi({ config: { api = {} }, error }: Subject): void {
  const tables = [
    ['paths', 'a call', Object.values(endpoints).map(({ name }): string => name)],
    [
      'modIds',
      'a node of the flag tree',
      [...flagGroups, ...Object.values(flags).map(({ modId }): string => modId)],
    ],
    ['links', 'a member page', keysOf(memberPages)],
  ] as const;
  for (const [table, noun, known] of tables) {
    for (const key of Object.keys(api[table] ?? {}).filter((name) => !known.some((one) => one === name))) {
      const message = `${quote(key)} is not ${noun}.`;
      error(`api.${table}.${key}`, {
        code: 'unknown-key',
        message,
        hint: didYouMean(key, known),
        atKey: true,
      });
    }
  }
}

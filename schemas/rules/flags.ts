import {
  type Flag,
  type FlagName,
  type FlagNode,
  type ModId,
  flagGroups,
  flags,
  ungatedModId,
} from '../flags.ts';
import { keysOf } from '../keys.ts';

export interface Switches {
  /** The flags that the config has on: the ceiling. */
  ceiling: readonly FlagName[];
  /** The server's tree. Until it is known, the ceiling alone decides. */
  tree?: readonly FlagNode[] | undefined;
  /** Another platform's names for our modules. */
  modIds?: Readonly<Record<string, string>> | undefined;
}

const flagNames = keysOf(flags);

/**
 * Whether a node and all its ancestors are on; undefined when the tree lacks it. The head script carries its
 * source.
 */
export function stateInTree(nodes: readonly FlagNode[], modId: string): boolean | undefined {
  for (const node of nodes) {
    const state = node.modId === modId || stateInTree(node.childrenNodes ?? [], modId);
    if (state !== undefined) return state && node.enabled === '1';
  }
  return undefined;
}

/** The one answer to "is this module on?", for routes, menus, calls and the server alike. */
export function isModuleOn(modId: ModId, switches: Switches): boolean {
  if (modId === ungatedModId) return true;
  const name = flagNames.find((candidate) => flags[candidate].modId === modId);
  if (name && !(switches.ceiling.includes(name) && isModuleOn(flags[name].parent, switches))) return false;
  if (!switches.tree) return true;
  const flag: Flag | undefined = name && flags[name];
  return stateInTree(switches.tree, switches.modIds?.[modId] ?? modId) ?? !flag?.standard;
}

export function isFlagOn(name: FlagName, switches: Switches): boolean {
  return isModuleOn(flags[name].modId, switches);
}

/** The tree that the server publishes: the config's flags, less the modules that staff have switched off. */
export function buildFlagTree(ceiling: readonly FlagName[], switchedOff: readonly string[]): FlagNode[] {
  const node = (modId: string, allowed: boolean): FlagNode => ({
    modId,
    enabled: allowed && !switchedOff.includes(modId) ? '1' : '0',
    childrenNodes: flagNames
      .filter((name) => flags[name].parent === modId)
      .map((name) => node(flags[name].modId, ceiling.includes(name))),
  });
  return flagGroups.map((group) => node(group, true));
}

import { Download, EllipsisVertical, FolderOpen, type LucideIcon, Share, SquarePlus } from 'lucide-react';
import type { Way } from './ways.ts';

/** What the phone shows at a step. A `bar` is the browser's, with the icon to press. */
export type Scene =
  | { kind: 'topBar' | 'bottomBar' | 'menu'; icon: LucideIcon }
  | { kind: 'page' | 'confirm' | 'home' };

const scenes = {
  follow: { kind: 'page' },
  download: { kind: 'page' },
  openFile: { kind: 'menu', icon: FolderOpen },
  get: { kind: 'confirm' },
  install: { kind: 'confirm' },
  add: { kind: 'confirm' },
  share: { kind: 'bottomBar', icon: Share },
  chromeMenu: { kind: 'topBar', icon: EllipsisVertical },
  addToHome: { kind: 'menu', icon: SquarePlus },
  installApp: { kind: 'menu', icon: Download },
  open: { kind: 'home' },
} as const satisfies Record<string, Scene>;

export type Step = keyof typeof scenes;

export function sceneOf(step: Step): Scene {
  return scenes[step];
}

export const guides = {
  appStore: ['follow', 'get', 'open'],
  playStore: ['follow', 'install', 'open'],
  apk: ['download', 'openFile', 'install', 'open'],
  safari: ['share', 'addToHome', 'add', 'open'],
  chrome: ['chromeMenu', 'installApp', 'install', 'open'],
} as const satisfies Record<string, readonly Step[]>;

export type Guide = keyof typeof guides;

export function guidesOf({ device, appUrl }: Way): [Guide, ...Guide[]] {
  if (device !== 'android') return [device === 'ios' ? 'appStore' : 'safari'];
  if (!appUrl) return ['chrome'];
  return [appUrl.startsWith('https://play.google.com/') ? 'playStore' : 'apk', 'chrome'];
}

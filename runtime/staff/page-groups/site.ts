import { ClipboardList, Gamepad2, Newspaper, Smartphone, ToggleRight } from 'lucide-react';
import { lazyScreen } from '../lib/lazy-screen.ts';
import type { StaffPage } from './page.ts';

export const sitePages: readonly StaffPage[] = [
  {
    path: '/content',
    title: 'staff:content.title',
    icon: Newspaper,
    call: 'contentItems',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('../content/content-page.tsx')).ContentPage),
  },
  {
    path: '/switches',
    title: 'staff:switches.title',
    icon: ToggleRight,
    call: 'switches',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('../switches/switches-page.tsx')).SwitchesPage),
  },
  {
    path: '/games',
    title: 'staff:games.games',
    icon: Gamepad2,
    call: 'gameSwitches',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('../switches/games-page.tsx')).GamesPage),
  },
  {
    path: '/registration',
    title: 'staff:registration.title',
    icon: ClipboardList,
    call: 'registrationRules',
    oneBrand: true,
    Screen: lazyScreen(async () => (await import('../switches/registration-page.tsx')).RegistrationPage),
  },
  {
    path: '/apps',
    title: 'staff:apps.title',
    icon: Smartphone,
    call: 'appLinks',
    oneBrand: true,
    flag: 'appDownload',
    Screen: lazyScreen(async () => (await import('../switches/app-links-page.tsx')).AppLinksPage),
  },
];

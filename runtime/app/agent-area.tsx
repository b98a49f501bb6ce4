import type { ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { UnreadBadge, useFollowUnread } from '../features/inbox/unread.tsx';
import { agentScreens } from './agent-screens.ts';
import { LanguageSelect } from './frame/language-select.tsx';
import { Logo } from './frame/logo.tsx';
import { SchemeSwitch } from './frame/scheme-switch.tsx';
import { lazyPart } from './lazy-part.tsx';

const Landing = lazyPart('agent', async () => (await import('../features/agent/landing.tsx')).Landing);
const AgentCentre = lazyPart(
  'agent',
  async () => (await import('../features/agent/agent-centre.tsx')).AgentCentre,
);

const parts = { screens: agentScreens, Logo, LanguageSelect, SchemeSwitch, UnreadBadge };

function Centre(): ReactNode {
  // The lobby's header, which does this elsewhere, is not on screen.
  useFollowUnread();
  return <AgentCentre parts={parts} />;
}

export function AgentArea(): ReactNode {
  return useMatch('/agent') ? <Landing /> : <Centre />;
}

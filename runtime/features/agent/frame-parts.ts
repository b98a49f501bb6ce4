import type { ComponentType } from 'react';
import type { AgentScreens } from '../../lib/agent-screens.ts';

/** What the centre's frame is given by `app`, since a feature may not import it. */
export interface FrameParts {
  screens: AgentScreens;
  Logo: ComponentType;
  LanguageSelect: ComponentType;
  SchemeSwitch: ComponentType;
  UnreadBadge: ComponentType;
}

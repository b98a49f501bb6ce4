import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { AgentPage } from '../../schemas/agent-pages.ts';

export interface AgentScreen {
  icon: LucideIcon;
  /** The frame gives it its heading. */
  Screen: ComponentType;
  /** A count beside its menu entry. */
  Badge?: ComponentType;
}

export type AgentScreens = Record<AgentPage, AgentScreen>;

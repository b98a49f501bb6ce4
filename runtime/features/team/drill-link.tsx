import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { AgentPage } from '../../../schemas/agent-pages.ts';
import * as styles from './team.css.ts';

interface DrillLinkProps {
  page: AgentPage;
  params?: { account?: string; reach?: 'own'; from?: string; to?: string };
  className?: string;
  children: ReactNode;
}

/** Leads to another report for the same days, unless it names its own. Back returns from it. */
export function DrillLink({ page, params, className = styles.link, children }: DrillLinkProps): ReactNode {
  const [current] = useSearchParams();
  const days = [...current].filter(([name]) => ['days', 'from', 'to'].includes(name));
  const search = new URLSearchParams({ ...Object.fromEntries(days), ...params }).toString();
  return (
    <Link to={{ pathname: `/agentHome/${page}`, search }} className={className}>
      {children}
    </Link>
  );
}

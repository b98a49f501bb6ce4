import { type ReactNode, useId } from 'react';
import type { AgentPage } from '../../../schemas/agent-pages.ts';
import { useOpenDialog } from '../../lib/dialogs.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { SmartLink } from '../../ui/smart-link.tsx';
import * as styles from './agent-menu.css.ts';
import type { FrameParts } from './frame-parts.ts';
import { type AgentMenuItem, useAgentMenu } from './use-agent-menu.ts';

interface AgentMenuProps {
  parts: FrameParts;
  current: AgentPage | undefined;
  onChoose?: () => void;
}

export function AgentMenu({ parts, current, onChoose }: AgentMenuProps): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const openDialog = useOpenDialog();

  function openSupport(): void {
    onChoose?.();
    openDialog('support');
  }

  function entryOf({ label, href, icon: Icon, page, Badge }: AgentMenuItem): ReactNode {
    const content = (
      <>
        <Icon className={styles.icon} />
        <span className={styles.label}>{label}</span>
        {Badge && <Badge />}
      </>
    );
    return (
      <li key={`${href} ${label}`}>
        {href ? (
          <SmartLink
            href={href}
            className={styles.link}
            aria-current={page && page === current ? 'page' : undefined}
            onClick={onChoose}
          >
            {content}
          </SmartLink>
        ) : (
          <button type="button" className={styles.link} aria-haspopup="dialog" onClick={openSupport}>
            {content}
          </button>
        )}
      </li>
    );
  }

  return (
    <nav className={styles.menu} aria-label={t('agent:title')} data-part="agent-menu">
      {useAgentMenu(parts).map(([group, items]) => (
        <div key={group}>
          <p id={id + group} className={styles.heading}>
            {t(`agent:group.${group}`)}
          </p>
          <ul aria-labelledby={id + group}>{items.map(entryOf)}</ul>
        </div>
      ))}
    </nav>
  );
}

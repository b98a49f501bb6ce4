import type { LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { stack } from './common.css.ts';
import * as styles from './tabs.css.ts';

interface TabsProps<Id extends string> {
  label: string;
  /** With only one, its content shows without a tab. */
  tabs: readonly { id: Id; label: string; icon?: LucideIcon }[];
  value: Id;
  onChange: (id: Id) => void;
  /** For about four tabs, which fit a phone only in smaller type and without their icons. */
  crowded?: boolean;
  /** The content of the chosen tab. */
  children: ReactNode;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  value,
  onChange,
  crowded = false,
  children,
}: TabsProps<Id>): ReactNode {
  const prefix = useId();
  if (tabs.length < 2) return children;

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const forward = getComputedStyle(event.currentTarget).direction === 'rtl' ? -1 : 1;
    const to = { ArrowRight: index + forward, ArrowLeft: index - forward, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onChange(tab.id);
    document.getElementById(prefix + tab.id)?.focus();
  }

  return (
    <div className={stack}>
      <div role="tablist" aria-label={label} className={styles.list} data-part="tabs">
        {tabs.map(({ id, label: text, icon: Icon }, index) => (
          <button
            key={id}
            id={prefix + id}
            type="button"
            role="tab"
            className={crowded ? styles.crowdedTab : styles.tab}
            aria-selected={id === value}
            aria-controls={prefix}
            tabIndex={id === value ? 0 : -1}
            onClick={() => onChange(id)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {Icon && <Icon className={crowded ? styles.crowdedIcon : styles.icon} />}
            {text}
          </button>
        ))}
      </div>
      <div id={prefix} role="tabpanel" aria-labelledby={prefix + value}>
        {children}
      </div>
    </div>
  );
}

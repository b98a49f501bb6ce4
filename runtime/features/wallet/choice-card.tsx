import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import * as styles from './cashier.css.ts';

interface ChoiceCardProps {
  /** The form's field. */
  name: string;
  value: string | number;
  icon: LucideIcon;
  title: string;
  /** Notes under the title. */
  children: ReactNode;
}

/** A radio button drawn as a card. */
export function ChoiceCard({ name, value, icon: Icon, title, children }: ChoiceCardProps): ReactNode {
  const form = useFormContext();
  return (
    <label className={styles.method}>
      <input type="radio" className={styles.radio} value={value} {...form.register(name)} />
      <span className={styles.card}>
        <Icon className={styles.icon} />
        <span className={styles.words}>
          <span className={styles.name}>{title}</span>
          {children}
        </span>
      </span>
    </label>
  );
}

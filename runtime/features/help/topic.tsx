import {
  BookOpen,
  ChevronRight,
  Dices,
  Gift,
  type LucideIcon,
  ShieldCheck,
  UserRound,
  Wallet,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { HelpTopic } from '../../../schemas/content.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { DialogLink } from '../../ui/dialog-link.tsx';
import { Written } from '../../ui/written.tsx';
import type { HelpArticle } from './help-query.ts';
import * as styles from './help.css.ts';

const icons: Record<HelpTopic, LucideIcon> = {
  account: UserRound,
  cashier: Wallet,
  games: Dices,
  rewards: Gift,
  safety: ShieldCheck,
  other: BookOpen,
};

interface TopicProps {
  topic: HelpTopic;
  /** Of any topic. */
  articles: readonly HelpArticle[];
  /** The one that is open. */
  current?: HelpArticle;
}

/** Links to a topic's articles, or nothing where it has none. */
export function Topic({ topic, articles, current }: TopicProps): ReactNode {
  const { t } = useTranslation();
  const own = articles.filter((article) => article.topic === topic);
  const Icon = icons[topic];
  if (own.length === 0) return null;
  return (
    <section className={styles.topic} data-part="help-topic">
      <h3 className={styles.topicTitle}>
        <Icon className={styles.topicIcon} />
        {t(`help:topic.${topic}`)}
      </h3>
      <ul>
        {own.map(({ anchor, title }) => (
          <li key={anchor}>
            <DialogLink
              to={`/help#${anchor}`}
              className={styles.link}
              aria-current={anchor === current?.anchor || undefined}
            >
              <Written text={title} />
              <ChevronRight className={styles.chevron} />
            </DialogLink>
          </li>
        ))}
      </ul>
    </section>
  );
}

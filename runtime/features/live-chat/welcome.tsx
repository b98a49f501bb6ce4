import type { ReactNode } from 'react';
import { TalkArt } from '../../ui/chat/talk-art.tsx';
import { muted } from '../../ui/common.css.ts';
import * as styles from './chat.css.ts';

interface WelcomeProps {
  title: string;
  text: string;
  children?: ReactNode;
}

export function Welcome({ title, text, children }: WelcomeProps): ReactNode {
  return (
    <div className={styles.centre}>
      <TalkArt className={styles.art} />
      <h3 className={styles.heading}>{title}</h3>
      <p className={muted}>{text}</p>
      {children}
    </div>
  );
}

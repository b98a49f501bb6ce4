import type { ReactNode } from 'react';
import { useSite } from '../../lib/site.ts';
import type { Scene } from './guides.ts';
import * as styles from './phone.css.ts';

const blanks = (count: number, className: string): ReactNode =>
  Array.from({ length: count }, (_, index) => <span key={index} className={className} />);

/** A drawing of a phone at one step, with what to press picked out. The step's text says the same. */
export function Phone({ scene, label }: { scene: Scene; label: string }): ReactNode {
  const { name, logo } = useSite();
  const icon = <img src={logo.icon} alt="" className={styles.appIcon} />;
  const Icon = 'icon' in scene ? scene.icon : undefined;
  const bar = (
    <div className={styles.bar}>
      <span className={styles.address}>{location.hostname}</span>
      {Icon && <Icon className={styles.pressedIcon} />}
    </div>
  );

  if (scene.kind === 'home') {
    return (
      <div className={styles.home} aria-hidden>
        {blanks(4, styles.otherApp)}
        <span className={styles.ourApp}>
          {icon}
          <bdi className={styles.appName}>{name}</bdi>
        </span>
        {blanks(7, styles.otherApp)}
      </div>
    );
  }
  return (
    <div className={styles.phone} aria-hidden>
      {scene.kind === 'topBar' && bar}
      <div className={styles.site}>
        <span className={styles.banner}>{icon}</span>
        {scene.kind === 'page' && <span className={styles.pressedButton}>{label}</span>}
        {blanks(6, styles.tile)}
      </div>
      {scene.kind === 'bottomBar' && bar}
      {scene.kind === 'menu' && (
        <div className={styles.sheet}>
          <span className={styles.line} />
          <span className={styles.pressedRow}>
            {Icon && <Icon />}
            {label}
          </span>
          {blanks(2, styles.line)}
        </div>
      )}
      {scene.kind === 'confirm' && (
        <div className={styles.sheet}>
          <span className={styles.named}>
            {icon}
            <bdi>{name}</bdi>
          </span>
          <span className={styles.pressedButton}>{label}</span>
        </div>
      )}
    </div>
  );
}

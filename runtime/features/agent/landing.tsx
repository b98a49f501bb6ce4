import { ChartColumn, ClipboardPen, Handshake, Link2, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { useApi } from '../../lib/api.ts';
import { useOpenDialog } from '../../lib/dialogs.ts';
import { formatDigits } from '../../lib/format.ts';
import type { OverPageState } from '../../lib/over-page.ts';
import { usePageTitle } from '../../lib/page-title.ts';
import { useSession } from '../../lib/session.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { BannerArt } from '../../ui/banner-art.tsx';
import { button } from '../../ui/button.css.ts';
import { Application } from './application.tsx';
import * as styles from './landing.css.ts';

const steps = [
  ['apply', ClipboardPen],
  ['invite', Link2],
  ['follow', ChartColumn],
  ['agree', Handshake],
] as const;
const rules = ['adults', 'honest', 'breaks', 'income'] as const;

function Hero({ canApply }: { canApply: boolean }): ReactNode {
  const { t } = useTranslation();
  const { site } = useApi();
  const { role } = useSession();
  const openDialog = useOpenDialog();

  function goToApplication(): void {
    document.getElementById('apply')?.focus();
  }

  return (
    <section className={styles.hero} data-part="agent-hero">
      <BannerArt seed="agent" motif="crown" />
      <div className={styles.words}>
        <h1 className={styles.title}>{t('agent:landing.title', { name: site.name })}</h1>
        <p className={styles.lead}>{t('agent:landing.lead')}</p>
        <div className={styles.actions}>
          {role === 'agent' && (
            <Link to="/agentHome" className={button.primary}>
              {t('agent:landing.open')}
            </Link>
          )}
          {role !== 'agent' && role !== 'member' && (
            <button
              type="button"
              className={button.primary}
              aria-haspopup="dialog"
              onClick={() => openDialog('login', 'agent')}
            >
              {t('agent:landing.login')}
            </button>
          )}
          {canApply && (
            <button
              type="button"
              className={role === 'member' ? button.primary : styles.onArtButton}
              onClick={goToApplication}
            >
              {t('agent:application.title')}
            </button>
          )}
        </div>
      </div>
    </section>
  );
}

/** `/agent`: what an agent does, their login, and the application. It promises no earnings. */
export function Landing(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { locale } = useLanguage();
  const { role } = useSession();
  const { wanted }: OverPageState = useLocation().state ?? {};
  const [cameAsMember] = useState(role === 'member');
  const canApply = role !== 'agent' && api.offers('agents');
  const shown = steps.filter(([step]) => step !== 'agree' || api.isOn('agentContracts'));
  usePageTitle(t('menu.agent'));
  // They followed the notice of their approval, and were sent here before this tab knew of it.
  if (cameAsMember && role === 'agent' && wanted) return <Navigate to={wanted} replace />;

  return (
    <div className={styles.page} data-part="agent-landing">
      <Hero canApply={canApply} />
      <section>
        <h2 className={styles.heading}>{t('agent:landing.how')}</h2>
        <ol className={styles.steps}>
          {shown.map(([step, Icon], index) => (
            <li key={step} className={styles.step}>
              <Icon className={styles.stepIcon} />
              <span className={styles.number} aria-hidden>
                {formatDigits(index + 1, locale)}
              </span>
              <h3 className={styles.stepTitle}>{t(`agent:landing.steps.${step}.title`)}</h3>
              <p className={styles.stepText}>{t(`agent:landing.steps.${step}.text`)}</p>
            </li>
          ))}
        </ol>
      </section>
      <div className={styles.columns}>
        {canApply && (
          <section id="apply" tabIndex={-1} className={styles.card} aria-labelledby="apply-title">
            <h2 id="apply-title" className={styles.cardTitle}>
              {t('agent:application.title')}
            </h2>
            <Application />
          </section>
        )}
        <section className={styles.card}>
          <h2 className={styles.cardTitle}>{t('agent:landing.rulesTitle')}</h2>
          <ul className={styles.rules}>
            {rules.map((rule) => (
              <li key={rule} className={styles.rule}>
                <ShieldCheck className={styles.ruleIcon} />
                {t(`agent:landing.rules.${rule}`, { age: api.site.legal.minimumAge })}
              </li>
            ))}
          </ul>
        </section>
      </div>
    </div>
  );
}

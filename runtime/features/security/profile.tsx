import { useMutation } from '@tanstack/react-query';
import { Link2, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MemberInfo } from '../../../schemas/api/member.ts';
import { useApi } from '../../lib/api.ts';
import { formatDateTime } from '../../lib/format.ts';
import { useSession } from '../../lib/session.ts';
import { useLanguage } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Avatar } from '../../ui/avatar.tsx';
import { button } from '../../ui/button.css.ts';
import { muted } from '../../ui/common.css.ts';
import * as overview from './overview.css.ts';
import { badge } from '../../ui/section.css.ts';
import { Section } from '../../ui/section.tsx';
import * as styles from './security.css.ts';
import { ViewLink } from './view-link.tsx';

export function Profile({ member }: { member: MemberInfo }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useLanguage();
  const { role } = useSession();
  const facts = [
    ['account', member.account],
    ['since', formatDateTime(member.registeredAt, locale, { dateStyle: 'medium' })],
  ] as const;
  return (
    <section className={overview.profile} aria-label={t('security:profile.title')}>
      {useApi().offers('profile') ? (
        <ViewLink view="avatar" className={overview.portrait} aria-label={t('security:avatar.change')}>
          <Avatar size="large" />
          <Pencil className={overview.pencil} />
        </ViewLink>
      ) : (
        <Avatar size="large" />
      )}
      <div className={overview.who}>
        <bdi className={overview.name}>{member.nickname || member.account}</bdi>
        <span className={badge}>
          {t(role === 'agent' ? 'security:profile.agent' : 'security:profile.member')}
        </span>
        <dl className={overview.facts}>
          {facts
            .filter(([, value]) => value)
            .map(([name, value]) => (
              <div key={name} className={overview.fact}>
                <dt className={muted}>{t(`security:profile.${name}`)}</dt>
                <dd>
                  <bdi>{value}</bdi>
                </dd>
              </div>
            ))}
        </dl>
      </div>
    </section>
  );
}

export function Invitation({ code }: { code: string }): ReactNode {
  const { t } = useTranslation();
  const { site } = useApi();
  const link = `${location.origin}${site.basePath}register?affiliateCode=${encodeURIComponent(code)}`;
  // Plain HTTP has no clipboard, and a browser may refuse it.
  const copying = useMutation({
    mutationFn: async () => navigator.clipboard.writeText(link),
  });
  return (
    <Section
      icon={Link2}
      title={t('security:profile.invitation')}
      outcome={copying.isSuccess ? t('security:profile.copied') : undefined}
    >
      <p className={muted}>{t('security:profile.invitationText')}</p>
      <div className={styles.card}>
        <p className={styles.cardText}>
          <bdi className={styles.copyable}>{link}</bdi>
        </p>
        <button type="button" className={button.secondary} onClick={() => copying.mutate()}>
          {t('security:profile.copy')}
        </button>
      </div>
      {copying.isError && (
        <p role="alert" className={styles.failure}>
          {t('security:profile.notCopied')}
        </p>
      )}
    </Section>
  );
}

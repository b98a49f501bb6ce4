import { CircleCheck, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApi } from '../../lib/api.ts';
import { formatDigits } from '../../lib/format.ts';
import { usePageTitle } from '../../lib/page-title.ts';
import { useParam } from '../../lib/params.ts';
import { useLanguage, useSite } from '../../lib/site.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { BannerArt } from '../../ui/banner-art.tsx';
import { button } from '../../ui/button.css.ts';
import { muted, stack } from '../../ui/common.css.ts';
import { QrCode } from '../../ui/qr-code.tsx';
import { SmartLink } from '../../ui/smart-link.tsx';
import { Loader } from '../../ui/states.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import * as styles from './download-page.css.ts';
import { type Guide, guides, guidesOf, sceneOf } from './guides.ts';
import { useInstallOffer } from './install-offer.ts';
import { Phone } from './phone.tsx';
import { type Way, useWays } from './ways.ts';

function Banner(): ReactNode {
  const { t } = useTranslation();
  const { id, name } = useSite();
  const { isInstalled, install } = useInstallOffer();
  return (
    <div className={styles.banner}>
      <BannerArt seed={`${id}-app`} motif="rocket" />
      <h1 className={styles.title}>{t('download:title', { name })}</h1>
      <p className={styles.lead}>{t('download:lead')}</p>
      {install && (
        <button type="button" className={button.primary} onClick={install}>
          <Download />
          {t('download:installHere')}
        </button>
      )}
      <output className={styles.installed}>
        {isInstalled && (
          <>
            <CircleCheck />
            {t('download:installed', { name })}
          </>
        )}
      </output>
    </div>
  );
}

function Tutorial({ guide, way, isFirst }: { guide: Guide; way: Way; isFirst: boolean }): ReactNode {
  const { t } = useTranslation();
  const { name } = useSite();
  const { locale } = useLanguage();
  return (
    <section className={styles.tutorial} data-part="install-guide">
      <div className={styles.head}>
        <div className={styles.words}>
          <h2 className={styles.heading}>{t(`download:guide.${guide}.title`)}</h2>
          <p className={muted}>{t(`download:guide.${guide}.text`, { name })}</p>
          {isFirst && way.appUrl && (
            <SmartLink href={way.appUrl} className={button.primary}>
              <Download />
              {t(`download:step.${guides[guide][0]}.press`)}
            </SmartLink>
          )}
        </div>
        {isFirst && (
          <div className={styles.code}>
            <p>{t('download:scan')}</p>
            <QrCode
              text={way.address}
              label={t('download:codeFor', { device: t(`download:device.${way.device}`) })}
            />
          </div>
        )}
      </div>
      <ol className={styles.steps}>
        {guides[guide].map((step, index) => {
          const press = step === 'open' ? name : t(`download:step.${step}.press`);
          return (
            <li key={step} className={styles.step}>
              <Phone scene={sceneOf(step)} label={press} />
              <p className={styles.stepText}>
                <span className={styles.number} aria-hidden>
                  {formatDigits(index + 1, locale)}
                </span>
                {t(`download:step.${step}.text`, { press })}
              </p>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Tutorials(): ReactNode {
  const { t } = useTranslation();
  const ways = useWays();
  const [device, setDevice] = useState(useParam('device'));
  const likely = /android/i.test(navigator.userAgent) ? ways.at(-1) : ways[0];
  const way = ways.find((candidate) => candidate.device === device) ?? likely;
  if (!way) return null;
  return (
    <Tabs
      label={t('download:devices')}
      tabs={ways.map(({ device: id }) => ({ id, label: t(`download:device.${id}`) }))}
      value={way.device}
      onChange={setDevice}
    >
      <div className={stack}>
        {guidesOf(way).map((guide, index) => (
          <Tutorial key={guide} guide={guide} way={way} isFirst={index === 0} />
        ))}
      </div>
    </Tabs>
  );
}

export function DownloadPage(): ReactNode {
  const { t } = useTranslation();
  const { live } = useApi();
  usePageTitle(t('menu.download'));
  return (
    <div className={stack} data-part="download">
      <Banner />
      {live ? <Tutorials /> : <Loader />}
    </div>
  );
}

import { type ReactNode, useEffect } from 'react';
import { useApi } from '../lib/api.ts';
import { useConsent } from '../lib/consent.ts';
import { loadScript } from '../lib/load-script.ts';
import { Analytics, ConsentBanner } from './lazy-parts.ts';

/** The analytics tag and the operator's own scripts, and the question that comes before them. */
export function ThirdParties(): ReactNode {
  const { site, live } = useApi();
  const { needed, answer, gtagId } = useConsent();

  useEffect(() => {
    if (!live) return;
    for (const script of site.scripts) {
      if (!script.consent || answer === 'granted') loadScript(script.src, script.data);
    }
  }, [site, live, answer]);

  if (!needed) return null;
  if (!answer) return <ConsentBanner />;
  return answer === 'granted' && gtagId && <Analytics gtagId={gtagId} />;
}

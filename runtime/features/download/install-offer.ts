import { useEffect, useState } from 'react';

/** Chromium's `beforeinstallprompt` event. It can be used once. */
interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

declare global {
  interface Window {
    /** Kept by the first-paint script. */
    liveryInstallOffer?: InstallOffer | undefined;
  }
}

interface Installing {
  /** The page runs as the installed app, or has just been installed. */
  isInstalled: boolean;
  /** Opens the browser's own question. Undefined where the browser makes no offer. */
  install: (() => void) | undefined;
}

export function useInstallOffer(): Installing {
  const [offer, setOffer] = useState(window.liveryInstallOffer);
  const [isInstalled, setInstalled] = useState(() => matchMedia('(display-mode: standalone)').matches);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeinstallprompt', () => setOffer(window.liveryInstallOffer), listening);
    addEventListener('appinstalled', () => setInstalled(true), listening);
    return () => listening.abort();
  }, []);

  function install(): void {
    offer?.prompt().catch(reportError);
    forgetOffer();
    setOffer(undefined);
  }
  return { isInstalled, install: offer && !isInstalled ? install : undefined };
}

function forgetOffer(): void {
  window.liveryInstallOffer = undefined;
}

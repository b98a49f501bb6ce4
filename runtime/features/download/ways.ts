import { type AppSystem, appSystems } from '../../../schemas/categories.ts';
import { useApi } from '../../lib/api.ts';

/** `lite` is the site itself on an iPhone's home screen. */
export type Device = AppSystem | 'lite';

export interface Way {
  device: Device;
  /** The operator's own app. Without one, the site itself is installed. */
  appUrl: string | undefined;
  /** What its QR code holds: the app, or else these instructions. */
  address: string;
}

/** More characters make a QR code too dense to scan at the side menu's size. */
const longestScannable = 100;

/** The ways to get this brand onto a phone. `ios` is one of them only where the operator has that app. */
export function useWays(): Way[] {
  const { site, status } = useApi();
  const [android, ios] = appSystems.map(
    (system) =>
      status?.info.resources?.find(
        ({ resourceType, url }) => resourceType.toLowerCase() === system && url.startsWith('https://'),
      )?.url,
  );
  const way = (device: Device, appUrl?: string): Way => ({
    device,
    appUrl,
    address:
      appUrl && appUrl.length <= longestScannable
        ? appUrl
        : `${location.origin}${site.basePath}down?device=${device}`,
  });
  return [...(ios ? [way('ios', ios)] : []), way('lite'), way('android', android)];
}

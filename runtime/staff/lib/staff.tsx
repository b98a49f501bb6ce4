import { type ReactNode, createContext, use } from 'react';
import type { FlagName } from '../../../schemas/flags.ts';
import type { StaffBrand, StaffMe } from '../../../schemas/staff/account.ts';
import type { StaffCallName } from '../../../schemas/staff/calls.ts';
import { allBrands } from '../../../schemas/staff/roles.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { useRequired } from '../../lib/use-required.ts';
import { ReportFormatContext } from '../../ui/report/format.ts';
import { staffLanguage } from './language.ts';

export const MeContext = createContext<StaffMe | undefined>(undefined);
const BrandContext = createContext<StaffBrand | undefined>(undefined);

export function useMe(): StaffMe {
  return useRequired(MeContext);
}

/** Undefined while all brands are chosen. */
export function useChosenBrand(): StaffBrand | undefined {
  return use(BrandContext);
}

/** The brand of a page that needs one, or of a player's page. */
export function useBrand(): StaffBrand {
  return useRequired(BrandContext);
}

export function useBrandName(): (brand: string) => string {
  const { t } = useTranslation();
  const { brands } = useMe();
  return (brand) =>
    brand === allBrands ? t('staff:brand.all') : (brands.find(({ id }) => id === brand)?.name ?? brand);
}

/** Calls, amounts and times inside it are this brand's. Without an id: all brands', by the device's days. */
export function OnBrand({ id, children }: { id: string | undefined; children: ReactNode }): ReactNode {
  const brand = useMe().brands.find((candidate) => candidate.id === id);
  const { currency = 'XXX', timeZone = new Intl.DateTimeFormat().resolvedOptions().timeZone } = brand ?? {};
  return (
    <BrandContext value={brand}>
      <ReportFormatContext value={{ locale: staffLanguage.locale, currency, timeZone }}>
        {children}
      </ReportFormatContext>
    </BrandContext>
  );
}

/** Whether a call is allowed on a brand: by default the chosen one, or any while all are chosen. */
export function useMay(): (call: StaffCallName, brandId?: string) => boolean {
  const { brands, rolesByCall } = useMe();
  const chosen = useChosenBrand();
  return (call, brandId = chosen?.id) =>
    brands.some(
      ({ id, roles }) => (brandId ?? id) === id && roles.some((role) => rolesByCall[call]?.includes(role)),
    );
}

/** Whether the config has a flag on: the chosen brand's, or any brand's while all are chosen. No flag is always on. */
export function useHasFlag(): (flag: FlagName | undefined) => boolean {
  const { brands } = useMe();
  const chosen = useChosenBrand();
  return (flag) => !flag || (chosen ? [chosen] : brands).some(({ flags }) => flags.includes(flag));
}

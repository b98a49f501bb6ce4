import { type AppSystem, appSystems } from '../../../schemas/categories.ts';
import { isOneOf } from '../../../schemas/keys.ts';
import { refusedAt } from '../../api/failure.ts';
import type { StaffHandlers } from '../../api/staff/context.ts';
import { isHttps } from '../../origins.ts';
import type { Settings } from '../merchants/settings.ts';
import { readMerchantState, saveSettings } from '../merchants/store.ts';
import { changeSetup } from './change-setup.ts';

function linksIn({ resources }: Settings): Record<AppSystem, string> {
  const linkOf = (system: AppSystem): string => resources.find(({ type }) => type === system)?.url ?? '';
  return { ios: linkOf('ios'), android: linkOf('android') };
}

function readLink(system: AppSystem, typed: string): string {
  const text = typed.trim();
  if (!text) return '';
  if (!isHttps(text)) throw refusedAt(system, 'Write a full address that starts with https://.');
  const { href, username, password } = new URL(text);
  if (username || password) throw refusedAt(system, 'Anyone can read this address, so it may hold no login.');
  return href;
}

export const appLinkHandlers: StaffHandlers<'appLinks' | 'setAppLinks'> = {
  async appLinks(_request, { db, merchant }) {
    return linksIn((await readMerchantState(db, merchant.id)).settings);
  },

  setAppLinks({ ios, android }, context) {
    const after = { ios: readLink('ios', ios), android: readLink('android', android) };
    return changeSetup(context, async (transaction, { settings }) => {
      const resources = [
        ...settings.resources.filter(({ type }) => !isOneOf(appSystems, type)),
        ...appSystems.flatMap((type) => (after[type] ? { type, url: after[type] } : [])),
      ];
      await saveSettings(transaction, context.merchant, { resources });
      return { subject: context.merchant.name, before: linksIn(settings), after };
    });
  },
};

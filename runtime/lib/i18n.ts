import { type i18n as I18n, createInstance } from 'i18next';
import type articles from '../../locales/en/articles.json';
import type info from '../../locales/en/info.json';
import type activities from '../../locales/en/activities.json';
import type agent from '../../locales/en/agent.json';
import type auth from '../../locales/en/auth.json';
import type common from '../../locales/en/common.json';
import type consent from '../../locales/en/consent.json';
import type deposit from '../../locales/en/deposit.json';
import type chat from '../../locales/en/chat.json';
import type feedback from '../../locales/en/feedback.json';
import type inbox from '../../locales/en/inbox.json';
import type records from '../../locales/en/records.json';
import type bonuses from '../../locales/en/bonuses.json';
import type contracts from '../../locales/en/contracts.json';
import type referral from '../../locales/en/referral.json';
import type team from '../../locales/en/team.json';
import type table from '../../locales/en/table.json';
import type help from '../../locales/en/help.json';
import type login from '../../locales/en/login.json';
import type promotions from '../../locales/en/promotions.json';
import type download from '../../locales/en/download.json';
import type fields from '../../locales/en/fields.json';
import type registration from '../../locales/en/registration.json';
import type protection from '../../locales/en/protection.json';
import type watch from '../../locales/en/watch.json';
import type refusals from '../../locales/en/refusals.json';
import type reset from '../../locales/en/reset.json';
import type launch from '../../locales/en/launch.json';
import type lottery from '../../locales/en/lottery.json';
import type missions from '../../locales/en/missions.json';
import type leaderboard from '../../locales/en/leaderboard.json';
import type tickets from '../../locales/en/tickets.json';
import type upline from '../../locales/en/upline.json';
import type reward from '../../locales/en/reward.json';
import type withdraw from '../../locales/en/withdraw.json';
import type wallet from '../../locales/en/wallet.json';
import type member from '../../locales/en/member.json';
import type favourites from '../../locales/en/favourites.json';
import type recent from '../../locales/en/recent.json';
import type winners from '../../locales/en/winners.json';
import type points from '../../locales/en/points.json';
import type jackpot from '../../locales/en/jackpot.json';
import type vip from '../../locales/en/vip.json';
import type rebate from '../../locales/en/rebate.json';
import type search from '../../locales/en/search.json';
import type session from '../../locales/en/session.json';
import type security from '../../locales/en/security.json';
import { type Boot, inlineNamespace, messagesPath } from '../../schemas/page.ts';
import type { SiteConfig } from '../../schemas/site.ts';
import type { staffMessages } from '../staff/messages.ts';
import { languageOf } from './language-choice.ts';

export type Namespaces = [
  typeof inlineNamespace,
  'auth',
  'activities',
  'agent',
  'staff',
  'login',
  'consent',
  'deposit',
  'records',
  'bonuses',
  'referral',
  'contracts',
  'team',
  'table',
  'help',
  'articles',
  'info',
  'inbox',
  'chat',
  'feedback',
  'session',
  'promotions',
  'download',
  'fields',
  'registration',
  'protection',
  'watch',
  'refusals',
  'reset',
  'launch',
  'lottery',
  'missions',
  'leaderboard',
  'tickets',
  'upline',
  'reward',
  'withdraw',
  'wallet',
  'member',
  'favourites',
  'recent',
  'winners',
  'points',
  'jackpot',
  'vip',
  'rebate',
  'search',
  'security',
];

// The English catalogue types every key, so an unknown one fails the type check.
declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: typeof inlineNamespace;
    resources: {
      common: typeof common;
      staff: typeof staffMessages;
      auth: typeof auth;
      activities: typeof activities;
      agent: typeof agent;
      login: typeof login;
      consent: typeof consent;
      deposit: typeof deposit;
      records: typeof records;
      bonuses: typeof bonuses;
      referral: typeof referral;
      contracts: typeof contracts;
      team: typeof team;
      table: typeof table;
      help: typeof help;
      articles: typeof articles;
      info: typeof info;
      inbox: typeof inbox;
      chat: typeof chat;
      feedback: typeof feedback;
      session: typeof session;
      promotions: typeof promotions;
      download: typeof download;
      fields: typeof fields;
      registration: typeof registration;
      protection: typeof protection;
      watch: typeof watch;
      refusals: typeof refusals;
      reset: typeof reset;
      launch: typeof launch;
      lottery: typeof lottery;
      missions: typeof missions;
      leaderboard: typeof leaderboard;
      tickets: typeof tickets;
      upline: typeof upline;
      reward: typeof reward;
      withdraw: typeof withdraw;
      wallet: typeof wallet;
      member: typeof member;
      favourites: typeof favourites;
      recent: typeof recent;
      winners: typeof winners;
      points: typeof points;
      jackpot: typeof jackpot;
      vip: typeof vip;
      rebate: typeof rebate;
      search: typeof search;
      security: typeof security;
    };
  }
}

export function createI18n({ site, language, messages }: Boot): I18n {
  const i18n = createInstance();
  // With its messages given and `initAsync` off, this has finished by the time it returns.
  void i18n.init({
    lng: language,
    // The build has already filled each language's gaps with English.
    fallbackLng: false,
    load: 'currentOnly',
    ns: [inlineNamespace],
    defaultNS: inlineNamespace,
    resources: { [language]: { [inlineNamespace]: messages } },
    initAsync: false,
    // React escapes.
    interpolation: { escapeValue: false },
  });
  i18n.services.formatter?.addCached('number', (tag) => {
    const format = new Intl.NumberFormat(languageOf(site, tag ?? language).locale);
    return (value: number) => format.format(value);
  });
  return i18n;
}

async function fetchMessages(i18n: I18n, site: SiteConfig, tag: string, namespace: string): Promise<void> {
  if (i18n.hasResourceBundle(tag, namespace)) return;
  const response = await fetch(site.basePath + messagesPath(languageOf(site, tag), namespace));
  if (!response.ok) throw new Error(`The messages ${tag}/${namespace} did not load`);
  i18n.addResourceBundle(tag, namespace, await response.json());
}

/** Fetches a feature's messages in the language on screen, also if that changes meanwhile. */
export async function loadNamespace(i18n: I18n, site: SiteConfig, namespace: string): Promise<void> {
  const tag = i18n.language;
  await fetchMessages(i18n, site, tag, namespace);
  if (i18n.language !== tag) await loadNamespace(i18n, site, namespace);
}

/** Switches only once every namespace in use has arrived, so that no screen shows a raw key. */
export async function changeLanguage(i18n: I18n, site: SiteConfig, tag: string): Promise<void> {
  const inUse = Object.keys(i18n.getDataByLanguage(i18n.language) ?? {});
  const missing = inUse.filter((namespace) => !i18n.hasResourceBundle(tag, namespace));
  if (missing.length > 0) {
    await Promise.all(missing.map((namespace) => fetchMessages(i18n, site, tag, namespace)));
    // A screen may have brought in one more meanwhile.
    return changeLanguage(i18n, site, tag);
  }
  await i18n.changeLanguage(tag);
  document.documentElement.lang = tag;
  document.documentElement.dir = languageOf(site, tag).dir;
}

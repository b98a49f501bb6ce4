import { createHash } from 'node:crypto';
import type { ResolvedMerchant } from '../../schemas/merchant.ts';

/** What Google Analytics 4 needs, without Google Signals: developers.google.com/tag-platform/security/guides/csp */
const googleTag = {
  scripts: ['https://*.googletagmanager.com'],
  images: ['https://*.google-analytics.com', 'https://*.googletagmanager.com'],
  connect: [
    'https://*.google-analytics.com',
    'https://*.analytics.google.com',
    'https://*.googletagmanager.com',
  ],
};

/**
 * The hosts that Firebase's SDK calls, the script and the frame behind its sign-in window, and, for phone codes,
 * reCAPTCHA: developers.google.com/recaptcha/docs/faq
 */
function firebaseSources({
  auth: { firebase },
}: ResolvedMerchant): Record<'scripts' | 'connect' | 'frames', string[]> {
  if (!firebase) return { scripts: [], connect: [], frames: [] };
  const recaptcha = (...hosts: string[]): string[] =>
    firebase.phone ? hosts.map((host) => `https://${host}/recaptcha/`) : [];
  return {
    scripts: ['https://apis.google.com', ...recaptcha('www.google.com', 'www.gstatic.com')],
    connect: [
      'https://identitytoolkit.googleapis.com',
      'https://securetoken.googleapis.com',
      ...recaptcha('www.google.com'),
    ],
    frames: [`https://${firebase.authDomain}`, ...recaptcha('www.google.com', 'recaptcha.google.com')],
  };
}

/** Browsers ignore this directive in a meta tag, and say so in the console. */
export const framingPolicy = "frame-ancestors 'self'";

export function isRemote(address: string): boolean {
  return /^https?:\/\//i.test(address);
}

function originsOf(addresses: readonly string[]): string[] {
  return addresses.filter(isRemote).map((address) => new URL(address).origin);
}

/** The policy that each page carries in a meta tag, so that it holds on a host that sends no headers. */
export function contentSecurityPolicy(merchant: ResolvedMerchant, inlineScript: string): string {
  const { origins, apiUrl } = merchant;
  const api = originsOf([apiUrl]);
  const tag = merchant.flags.includes('analytics') ? googleTag : { scripts: [], images: [], connect: [] };
  const firebase = firebaseSources(merchant);
  const scripts = originsOf(merchant.scripts.map(({ src }) => src));
  const frames = originsOf(merchant.pages.flatMap((page) => ('frame' in page ? [page.frame] : [])));
  const hash = createHash('sha256').update(inlineScript).digest('base64');

  const directives: Record<string, string[]> = {
    'default-src': [],
    'script-src': [`'sha256-${hash}'`, ...scripts, ...origins.scripts, ...tag.scripts, ...firebase.scripts],
    'style-src': ["'unsafe-inline'", ...origins.styles],
    ...(origins.fonts.length > 0 && { 'font-src': ['data:', ...origins.fonts] }),
    ...(origins.media.length > 0 && { 'media-src': origins.media }),
    'img-src': ['data:', ...api, ...origins.images, ...tag.images],
    'connect-src': [...api, ...origins.connect, ...tag.connect, ...firebase.connect],
    'frame-src': [...api, ...origins.frames, ...frames, ...firebase.frames],
    // A large spreadsheet is compressed in a worker that the page makes.
    'worker-src': ['blob:'],
    'base-uri': [],
    'form-action': [],
  };
  const upgrades = merchant.mode === 'production' && !apiUrl.startsWith('http:');
  return [
    ...Object.entries(directives).map(([name, sources]) => [name, "'self'", ...new Set(sources)].join(' ')),
    "object-src 'none'",
    ...(upgrades ? ['upgrade-insecure-requests'] : []),
  ].join('; ');
}

/** What a host should send with each page. */
export function securityHeaders(merchant: ResolvedMerchant, policy: string): Record<string, string> {
  return {
    'Content-Security-Policy': `${policy}; ${framingPolicy}`,
    // The sign-in window must keep its link to the page that opened it, which `same-origin` would cut.
    ...(merchant.auth.firebase && { 'Cross-Origin-Opener-Policy': 'same-origin-allow-popups' }),
    'Referrer-Policy': 'strict-origin-when-cross-origin',
    'X-Content-Type-Options': 'nosniff',
    'X-Frame-Options': 'SAMEORIGIN',
  };
}

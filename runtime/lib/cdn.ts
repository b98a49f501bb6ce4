import { isOnOrigins } from '../../schemas/rules/origins.ts';
import { contentPicturePath } from '../../schemas/uploads.ts';
import type { Api } from './api.ts';
import { sessionStore } from './storage.ts';

const drawForThisPage = Math.random();

/** The CDNs that the config allows, starting at the one drawn for this visit. The others are its fail-over. */
export function orderCdns({ site }: Api, cdns: readonly string[], origins: readonly string[]): string[] {
  const allowed = cdns.filter((cdn) => isOnOrigins(cdn, origins));
  if (allowed.length < 2) return allowed;
  const store = sessionStore(site);
  const draw = Number(store.get('cdnDraw')) || drawForThisPage;
  store.set('cdnDraw', String(draw));
  const first = Math.floor(draw * allowed.length);
  return [...allowed.slice(first), ...allowed.slice(0, first)];
}

/** Whether the Content Security Policy lets the page show a picture from this full address. */
export function isAllowedImage({ site }: Api, address: string): boolean {
  return isOnOrigins(address, [
    ...site.origins.images,
    location.origin,
    new URL(site.apiUrl, location.href).origin,
  ]);
}

/** Where the server gives out a picture that staff uploaded. Undefined for any other picture. */
export function uploadedAddress({ site }: Api, image: string): string | undefined {
  return image.startsWith(contentPicturePath) ? site.apiUrl + image.slice(1) : undefined;
}

/** The addresses to try for a picture from the server: the first, then one retry, on the next CDN if there is one. */
export function imageAttempts(api: Api, image: string | undefined): string[] {
  if (!image) return [];
  const uploaded = uploadedAddress(api, image);
  if (uploaded) return [uploaded, uploaded];
  if (/^[a-z]+:/i.test(image)) return isAllowedImage(api, image) ? [image, image] : [];
  const [first, second = first] = orderCdns(api, api.status?.info.imageCDNs ?? [], api.site.origins.images);
  if (!first || !second) return [];
  return [first, second].map((cdn) => `${cdn.replace(/\/$/, '')}/${image.replace(/^\//, '')}`);
}

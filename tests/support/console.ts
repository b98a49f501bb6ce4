// Staff for browser tests, made and logged in through the real API.
import { randomBytes, randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { type StaffCallName, type StaffReply, staffCalls } from '../../schemas/staff/calls.ts';
import { staffCallPath, staffPath } from '../../schemas/staff/declare.ts';
import type { StaffRole } from '../../schemas/staff/roles.ts';
import { type Site, addressOf, brandOf, demoPassword, fillSessionStorage } from './accounts.ts';

/** The value of a staff call on this brand that must succeed. Without a token, the demo's admin makes it. */
export async function callStaff<Name extends StaffCallName>(
  site: Site,
  name: Name,
  fields: Record<string, unknown> = {},
  token?: string,
): Promise<StaffReply<Name>> {
  const { method } = staffCalls[name];
  const query = method === 'GET' ? `?${new URLSearchParams(fields as Record<string, string>)}` : '';
  const response = await fetch(`http://127.0.0.1:${addressOf(site).port}${staffCallPath(name)}${query}`, {
    method,
    headers: {
      merchant: brandOf(site),
      'content-type': 'application/json',
      'idempotency-key': randomUUID(),
      authorization: `Bearer ${token ?? (await demoAdmin(site)).token}`,
    },
    ...(method !== 'GET' && { body: JSON.stringify(fields) }),
  });
  const envelope = (await response.json()) as { success: boolean; value: StaffReply<Name>; message: string };
  if (!envelope.success) throw new Error(`${name} was refused: ${envelope.message}`);
  return envelope.value;
}

function demoAdmin(site: Site) {
  return callStaff(site, 'logIn', { name: 'admin', password: demoPassword }, '');
}

/** A new staff member of this brand, past their first login. */
export async function addStaff(site: Site, role: StaffRole) {
  const name = `${role}-${randomBytes(4).toString('hex')}`;
  const { password } = await callStaff(site, 'addStaff', { name, grants: [{ brand: brandOf(site), role }] });
  const { token } = await callStaff(site, 'logIn', { name, password }, '');
  await callStaff(site, 'changeOwnPassword', { password, newPassword: demoPassword }, token);
  const { secret } = await callStaff(site, 'startEnrolment', {}, token);
  await callStaff(site, 'confirmEnrolment', { code: new TOTP({ secret }).generate() }, token);
  return { name, token };
}

/** Opens a page of the console, such as `/players`, with this brand chosen, as the demo's admin or as `staff`. */
export async function openConsole(page: Page, site: Site, path = '', staff?: { token: string }) {
  const { token } = staff ?? (await demoAdmin(site));
  const { origin } = addressOf(site);
  await fillSessionStorage(page, origin, { '/staff/token': token, '/staff/brand': brandOf(site) });
  await page.goto(`${origin}${staffPath}${path}`);
  return token;
}

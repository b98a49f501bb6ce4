// Walks the declarations, so a new staff call is tested by being declared.
import Fastify from 'fastify';
import { describe, expect, test } from 'vitest';
import { keysOf } from '../../../schemas/keys.ts';
import { type StaffCallName, staffCalls } from '../../../schemas/staff/calls.ts';
import type { StaffCallDeclaration } from '../../../schemas/staff/declare.ts';
import { type Grant, staffRoles } from '../../../schemas/staff/roles.ts';
import { demoPassword } from '../../../tests/support/accounts.ts';
import { openPlatform, outcome } from '../../../tests/support/platform.ts';
import { production } from '../../../tests/support/resolve-merchant.ts';
import { acrossBrands, staffClient } from '../../../tests/support/staff.ts';
import { json } from '../../db/tables.ts';
import { audited } from '../../modules/audit/audited.ts';
import { findMember, updateMember } from '../../modules/members/store.ts';
import { updateStaff } from '../../modules/staff/store.ts';
import { readProxySettings } from '../proxy.ts';
import type { StaffServices } from './context.ts';
import { registerStaffCall } from './register.ts';

const { app, brand, services, advance } = await openPlatform();
const { db } = services;
const config = { vendors: [] };
const minuteMs = 60_000;

const declared = (name: StaffCallName): StaffCallDeclaration => staffCalls[name];
const names = keysOf(staffCalls);
const closed = names.filter((name) => declared(name).reach !== 'open');
const onBrands = closed.filter((name) => declared(name).reach !== 'account');

/** The calls that answer otherwise. */
async function exceptions(
  calls: readonly StaffCallName[],
  expected: string,
  request: (name: StaffCallName) => Parameters<typeof outcome>[0],
) {
  const found: string[] = [];
  for (const name of calls) {
    const actual = await outcome(request(name));
    if (actual !== expected) found.push(`${name}: ${actual}`);
  }
  return found;
}

interface Schema {
  type?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  const?: unknown;
  pattern?: string;
  minimum?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  items?: Schema;
  anyOf?: Schema[];
  patternProperties?: Record<string, Schema>;
}

/** A value that the schema accepts, so that a request gets as far as its handler. */
function sample(schema: Schema): unknown {
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf?.some(({ type }) => type === 'null')) return null;
  if (schema.patternProperties) return { en: sample(Object.values(schema.patternProperties)[0]) };
  if (schema.anyOf) return sample(schema.anyOf[0]);
  if ('const' in schema) return schema.const;
  if (schema.type === 'boolean') return true;
  if (schema.type === 'integer' || schema.type === 'number') return Math.max(1, schema.minimum ?? 1);
  if (schema.type === 'array') return [sample(schema.items!)];
  if (schema.type === 'object') {
    return Object.fromEntries((schema.required ?? []).map((key) => [key, sample(schema.properties![key])]));
  }
  const texts = ['10', '2030-01-15', '0'.repeat(32), '00000000-0000-4000-8000-000000000000'];
  return texts.find((text) => new RegExp(schema.pattern ?? '').test(text));
}

function requestFor(name: StaffCallName, memberId: number) {
  const { request } = declared(name);
  return { ...(sample(request) as object), ...('memberId' in request.properties && { memberId }) };
}

test('no call is open but the login, and every call is for admins too', () => {
  expect(names.filter((name) => !closed.includes(name))).toEqual(['logIn']);
  expect(names.filter((name) => !declared(name).roles.includes('admin'))).toEqual([]);
});

test('each call refuses a missing, unknown, player’s, disabled, idle or expired token', async () => {
  const site = await brand(config);
  const refusedTo = (token: string) =>
    exceptions(closed, '401 login-required', staffClient(app, token, site.id).request);
  const [disabled, idle, busy] = [await site.staff(), await site.staff(), await site.staff()];
  await updateStaff(db, disabled.id, { disabled: true });
  for (const token of ['', 'unknown', (await site.agent()).token, disabled.token]) {
    expect(await refusedTo(token)).toEqual([]);
  }

  const workOn = async () => {
    advance(29 * minuteMs);
    await busy.call('team');
  };
  await workOn();
  // The console asks this by itself, which must not keep a session alive.
  await idle.call('me');
  await workOn();
  expect(await refusedTo(idle.token)).toEqual([]);

  for (let step = 3; step * 29 < 12 * 60; step++) await workOn();
  advance(29 * minuteMs);
  expect(await refusedTo(busy.token)).toEqual([]);
});

test('a staff token opens none of the players’ calls', async () => {
  const site = await brand(config);
  const headers = { authorization: `Bearer ${(await site.staff()).token}` };
  expect(await outcome(site.request('balance', {}, { headers }))).toBe('401 login-required');
});

test.each(staffRoles.filter((role) => role !== 'admin'))(
  'each call that is not for %s refuses it',
  async (role) => {
    const [site, other] = [await brand(config), await brand(config)];
    const staff = await site.staff(role);
    const refused = closed.filter((name) => !declared(name).roles.includes(role));
    expect(refused.length).toBeGreaterThan(5);
    expect(
      await exceptions(refused, '403 forbidden', (name) => staff.request(name, {}, acrossBrands)),
    ).toEqual([]);
    // A higher role on another brand is no help here.
    const grants: Grant[] = [
      { brand: site.id, role },
      { brand: other.id, role: 'admin' },
    ];
    await updateStaff(db, staff.id, { grants: json(grants) });
    expect(await exceptions(refused, '403 forbidden', staff.request)).toEqual([]);
  },
);

test('each call refuses another merchant’s admin, and a demo’s admin in production', async () => {
  const [site, other] = [await brand(config), await brand(config)];
  const { token } = await other.staff();
  expect(await exceptions(onBrands, '403 forbidden', staffClient(app, token, site.id).request)).toEqual([]);

  const real = await brand(production);
  const demo = await staffClient(app).call('logIn', { name: 'admin', password: demoPassword });
  expect(await exceptions(onBrands, '403 forbidden', staffClient(app, demo.token, real.id).request)).toEqual(
    [],
  );
});

test('no call reaches another merchant’s player by their id', async () => {
  const [site, other] = [await brand(config), await brand(config)];
  const [admin, { id }] = [await site.staff(), await other.member()];
  const calls = names.filter((name) => (declared(name).request.required ?? []).includes('memberId'));
  expect(calls.length).toBeGreaterThan(5);
  expect(
    await exceptions(calls, '404 not-found', (name) => admin.request(name, requestFor(name, id))),
  ).toEqual([]);
});

test('an account that is not set up can only set itself up', async () => {
  const site = await brand(config);
  const guarded = closed.filter((name) => !declared(name).whileRestricted);
  for (const change of [{ must_change_password: true }, { needs_authenticator: true }]) {
    const admin = await site.staff();
    await updateStaff(db, admin.id, change);
    expect(await exceptions(guarded, '403 password-change-required', admin.request)).toEqual([]);
  }
});

const oddValues = [null, 2 ** 31, '', '\0', "%'\\", '9'.repeat(19), '0000-00-00'];

test('no input gives a 500, each change has its audit row, and nothing else has one', async () => {
  const site = await brand(config);
  const member = await site.member();
  const faults: string[] = [];
  const succeeded = new Set<StaffCallName>();
  for (const name of names) {
    const { method, request } = declared(name);
    const admin = await site.staff();
    const valid = requestFor(name, member.id);
    const inputs = Object.keys(request.properties).flatMap((field) =>
      oddValues.map((value) => ({
        ...valid,
        [field]: method === 'GET' ? String(value) : value,
      })),
    );
    const bodies = method === 'POST' ? ['{', '[]'] : [];
    const headers = { 'content-type': 'application/json' };
    const requests = [
      ...bodies.map((payload) => () => admin.request(name, {}, { payload, headers })),
      ...[valid, {}, ...inputs].map((fields) => () => admin.request(name, fields)),
    ];
    let changes = 0;
    for (const [index, send] of requests.entries()) {
      const { statusCode } = await send();
      if (statusCode >= 500) faults.push(`${name}: ${statusCode} for request ${index}`);
      if (statusCode === 200) succeeded.add(name);
      if (statusCode === 200 && method === 'POST') changes++;
    }
    const own = db.selectFrom('audit_log').select('id').where('staff_id', '=', admin.id);
    const rows = await own.where('action', '=', name).execute();
    if (rows.length !== changes) faults.push(`${name}: ${rows.length} audit rows for ${changes} changes`);
  }
  expect(faults).toEqual([]);
  expect(succeeded.size).toBeGreaterThan(names.length / 2);
}, 120_000);

describe('by construction', () => {
  test('a handler that changes something cannot answer without `audited`', async () => {
    const bare = Fastify();
    const gate = { ...services, proxy: readProxySettings({}) } as StaffServices;
    registerStaffCall(bare, gate, 'logIn', (() => ({ reply: { token: 'x' } })) as never);
    const response = await staffClient(bare).request('logIn', { name: 'a', password: 'b' });
    expect([response.statusCode, response.json().message]).toEqual([
      500,
      'The staff call logIn wrote no audit row.',
    ]);
  });

  test('a change whose audit row cannot be written is undone', async () => {
    const site = await brand(config);
    const { id } = await site.member({ nickname: 'before' });
    const work = audited({ ...site.scope, action: 'test' }, async (transaction) => {
      await updateMember(transaction.db, id, { nickname: 'after' });
      return { reply: true, subject: null as never };
    });
    await expect(work).rejects.toThrow(/subject/);
    expect((await findMember(site.scope, id))?.nickname).toBe('before');
  });
});

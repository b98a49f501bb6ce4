// Gives a demo brand with `server.sampleHistory` three weeks of past play, so that its boards have real rounds to show.
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { isOneOf } from '../../schemas/keys.ts';
import type { Services } from '../db/tables.ts';
import { dayMs } from '../durations.ts';
import { createMember } from '../modules/members/create.ts';
import { type Member, type Scope, findMemberByAccount } from '../modules/members/store.ts';
import type { Directory } from '../modules/merchants/directory.ts';
import { type Vendors, sandboxName } from '../providers/vendors/vendors.ts';
import type { Host, Title } from '../sandbox/host.ts';
import { makeSampleApplication } from './affiliate-history.ts';
import { makeSampleBonus } from './bonus-history.ts';
import { makeSampleEntries } from './activity-history.ts';
import { makeSampleContracts, sampleAgents } from './contract-history.ts';
import { makeSampleDeposit } from './deposit-history.ts';
import { dressSamplePlayer } from './sample-profile.ts';
import { makeSampleRedemption } from './points-history.ts';
import { makeSampleProtection } from './protection-history.ts';
import { playSitting, roundMs, roundsPerSitting } from './sitting.ts';
import { giveSampleTickets } from './tickets.ts';
import { makeSampleSupport } from './support-history.ts';
import { makeSampleWithdrawal } from './withdrawal-history.ts';

export const sittingCount = 48;
const spanMs = 21 * dayMs;
/** A contract starts with the next period, so the samples are signed a whole month before the first sitting. */
const signedAgoMs = spanMs + 31 * dayMs;
/** Between sittings, so that visitors' calls come first. */
const pauseMs = 20;

const demoAccounts = ['player', 'agent', 'subagent'];
/** Invented, and without a password. Each has an upline or none. */
const samplePlayers: readonly [account: string, upline?: string][] = [
  ['mothlight', 'agent'],
  ['tealkettle', 'agent'],
  ['papertiger7', 'subagent'],
  ['rainydice', 'papertiger7'],
  ['nightferry'],
  ['oddsocks22'],
];

export interface HistoryServices extends Services {
  directory: Directory;
  vendors: Vendors;
}

/** A visitor may have registered one of these names first, and nobody plays for them. */
async function findSample(scope: Scope, account: string): Promise<Member | undefined> {
  const member = await findMemberByAccount(scope, account);
  return member?.origin.method === 'demo' ? member : undefined;
}

/** The player of one sitting. The logins that a visitor is given play every third, and the rest are made here. */
async function playerOf(scope: Scope, number: number): Promise<Member | undefined> {
  const turn = Math.floor(number / 3);
  if (number % 3 === 2) return findSample(scope, demoAccounts[turn % demoAccounts.length] ?? '');
  const [account = '', upline] = samplePlayers[(number - turn) % samplePlayers.length] ?? [];
  const [type] = scope.merchant.auth.memberTypes[isOneOf(sampleAgents, account) ? 'agent' : 'member'];
  if ((await findMemberByAccount(scope, account)) || type === undefined) return findSample(scope, account);
  return createMember(scope, {
    account,
    type,
    language: scope.merchant.languages.default,
    password_hash: null,
    upline_id: upline ? (await findSample(scope, upline))?.id : undefined,
    origin: { method: 'demo' },
  });
}

async function beforePlay(scope: Scope, member: Member, sitting: number): Promise<void> {
  await dressSamplePlayer(scope, member);
  await makeSampleBonus(scope, member, sitting);
  await giveSampleTickets(scope, member);
  await makeSampleEntries(scope, member.id, sitting);
  await makeSampleDeposit(scope, member.id, sitting);
  await makeSampleWithdrawal(scope, member, sitting);
  await makeSampleRedemption(scope, member, sitting);
}

async function afterPlay(scope: Scope, member: Member, sitting: number): Promise<void> {
  await makeSampleSupport(scope, member.id, sitting);
  await makeSampleApplication(scope, member.id, sitting);
  await makeSampleProtection(scope, member.id, sitting);
}

/** Each sitting is claimed in its own transaction, so none is played twice or in half, whatever stops. */
async function playNext(outer: Scope, { random }: Host, titles: readonly Title[]): Promise<boolean> {
  return outer.db.transaction().execute(async (db) => {
    const claim = await db
      .insertInto('sample_histories')
      .values({ merchant_id: outer.merchant.id, ends_at: outer.clock(), sittings: 1 })
      .onConflict((row) =>
        row
          .column('merchant_id')
          .doUpdateSet({ sittings: sql`sample_histories.sittings + 1` })
          .where('sample_histories.sittings', '<', sittingCount),
      )
      .returningAll()
      .executeTakeFirst();
    if (!claim) return false;
    // They crowd towards the present, so that today has winners too.
    const agoMs = spanMs * (1 - claim.sittings / sittingCount) ** 2 + roundsPerSitting * roundMs;
    const startsAt = new Date(claim.ends_at.getTime() - agoMs);
    const scope = { ...outer, db, clock: () => startsAt };
    const number = claim.sittings - 1;
    const member = await playerOf(scope, number);
    // Every fourth sitting is at a draw, if the brand has any.
    const ofKind = titles.filter(({ isDraw }) => isDraw === (claim.sittings % 4 === 3));
    const choices = ofKind.length > 0 ? ofKind : titles;
    const title = choices[random(choices.length)];
    if (member) {
      await beforePlay(scope, member, number);
      if (title) await playSitting(scope, { member, title, startsAt, random });
      await afterPlay(scope, member, number);
    }
    if (claim.sittings === sittingCount) {
      const agents = await Promise.all(sampleAgents.map((account) => findSample(scope, account)));
      await makeSampleContracts({ ...outer, db }, agents, new Date(claim.ends_at.getTime() - signedAgoMs));
    }
    return true;
  });
}

async function sandboxTitles({ merchant }: Scope, vendors: Vendors, host: Host): Promise<Title[]> {
  const titles = (await host.brands().get(merchant.id)?.titles()) ?? [];
  const carried = new Set<string>();
  for (const studio of new Set(titles.map((title) => title.studio))) {
    if ((await vendors.connectionFor(merchant, studio))?.name === sandboxName) carried.add(studio);
  }
  return titles.filter(({ studio, isOpen }) => isOpen && carried.has(studio));
}

/** Plays what is left of each brand's history, in turns, until it is done or the server stops. */
export async function playHistories(
  { db, clock, directory, vendors }: HistoryServices,
  host: Host,
): Promise<void> {
  const waiting: { scope: Scope; titles: Title[] }[] = [];
  for (const merchant of directory.all.filter(
    ({ mode, server }) => mode === 'demo' && server.sampleHistory,
  )) {
    const scope = { db, clock, merchant };
    const titles = await sandboxTitles(scope, vendors, host);
    if (titles.length > 0) waiting.push({ scope, titles });
  }
  for (let next = waiting.shift(); next && !host.signal.aborted; next = waiting.shift()) {
    if (await playNext(next.scope, host, next.titles)) waiting.push(next);
    await sleep(pauseMs);
  }
}

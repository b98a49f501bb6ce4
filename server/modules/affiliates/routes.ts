import {
  type ApplicationForm,
  applicationFields,
  checkApplicationField,
} from '../../../schemas/affiliates.ts';
import type { affiliateCalls } from '../../../schemas/api/affiliates.ts';
import { keysOf } from '../../../schemas/keys.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { Handlers } from '../../api/context.ts';
import { CallFailure } from '../../api/failure.ts';
import { hourMs } from '../../durations.ts';
import { isBlocked } from '../bets/blocks.ts';
import { type Scope, activeRole, lockMember } from '../members/store.ts';
import { type Limit, countFailure, refuseIfUsedUp } from '../verification/limits.ts';
import { type ApplicationRow, describeApplication, latestApplication, storeApplication } from './store.ts';

const applying: Limit = { name: 'affiliate-application', max: 3, windowMs: 24 * hourMs };
const names = keysOf(applicationFields);

function checkForm(form: ApplicationForm): void {
  const problems = names.flatMap((name) => {
    const problem = checkApplicationField(name, form[name]);
    return problem ? [[name, problem] as const] : [];
  });
  if (problems.length === 0) return;
  const message = `Missing or too long: ${problems.map(([name]) => name).join(', ')}.`;
  throw new CallFailure('invalid-fields', message, { fields: Object.fromEntries(problems) });
}

/** It needs a transaction. A decision takes the same lock, so neither overtakes the other. */
async function apply(scope: Scope, memberId: number, form: ApplicationForm): Promise<ApplicationRow> {
  const member = await lockMember(scope.db, memberId);
  if (activeRole(scope, member) === 'agent')
    throw new CallFailure('already-decided', 'You are an agent already.');
  const latest = await latestApplication(scope.db, memberId);
  if (latest?.status === 'waiting') {
    if (names.every((name) => latest[name] === form[name])) return latest;
    throw new CallFailure('too-many-open', 'Your application is still being reviewed.');
  }
  if (await isBlocked(scope, memberId))
    throw new CallFailure('play-blocked', 'You cannot apply while you are taking a break.');
  // Under the member's lock these two are one step, and only a new application counts.
  await refuseIfUsedUp(scope, [applying, memberId]);
  await countFailure(scope, [applying, memberId]);
  return storeApplication(scope, memberId, form);
}

export const affiliateHandlers: Handlers<keyof typeof affiliateCalls> = {
  async affiliateApplication(_request, context) {
    const latest = await latestApplication(context.db, sessionOf(context).member.id);
    return latest ? describeApplication(latest) : null;
  },

  async applyAsAffiliate({ contact, channel = '', plan }, context) {
    const form = { contact: contact.trim(), channel: channel.trim(), plan: plan.trim() };
    checkForm(form);
    const { id } = sessionOf(context).member;
    const stored = await context.db.transaction().execute((db) => apply({ ...context, db }, id, form));
    return describeApplication(stored);
  },
};

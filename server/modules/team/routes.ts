import type { teamCalls } from '../../../schemas/api/team.ts';
import { sessionOf } from '../../api/authorise.ts';
import type { CallContext, Handlers } from '../../api/context.ts';
import type { Member } from '../members/store.ts';
import { readAccountRecord } from '../records/account-record.ts';
import { readBetRecord } from '../records/bet-record.ts';
import { activationHandlers } from './activate.ts';
import { changeLink, createLink, listLinks } from './links.ts';
import { listMembers } from './members.ts';
import { readOverview } from './overview.ts';
import { readTeamProfit } from './profit.ts';
import { chooseMembers } from './tree.ts';
import { cancelActivation, listWaiting, registerDownline, renewActivation } from './waiting-accounts.ts';

const agentOf = (context: CallContext): Member => sessionOf(context).member;

export const teamHandlers: Handlers<keyof typeof teamCalls> = {
  ...activationHandlers,
  teamOverview: (request, context) => readOverview(context, agentOf(context).id, request),
  teamMembers: (request, context) => listMembers(context, agentOf(context).id, request),
  teamProfit: (request, context) => readTeamProfit(context, agentOf(context).id, request),

  async teamBets(request, context) {
    const members = await chooseMembers(context, agentOf(context).id, request);
    return readBetRecord(context, members, request, context.language);
  },

  async teamMovements(request, context) {
    return readAccountRecord(context, await chooseMembers(context, agentOf(context).id, request), request);
  },

  invitationLinks: (_request, context) => listLinks(context, agentOf(context)),
  createInvitationLink: (request, context) => createLink(context, agentOf(context), request),

  async changeInvitationLink(request, context) {
    await changeLink(context, agentOf(context).id, request);
    return true;
  },

  waitingAccounts: (_request, context) => listWaiting(context, agentOf(context).id),
  registerDownline: (request, context) => registerDownline(context, agentOf(context), request),
  renewActivation: ({ id }, context) => renewActivation(context, agentOf(context).id, id),

  async cancelActivation({ id }, context) {
    await cancelActivation(context, agentOf(context).id, id);
    return true;
  },
};

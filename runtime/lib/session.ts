import { useMemo, useSyncExternalStore } from 'react';
import { type Role, roleOf } from '../../schemas/accounts.ts';
import { memberInfoCall } from '../../schemas/api/endpoints.generated.ts';
import type { MemberInfo } from '../../schemas/api/member.ts';
import type { LoginReply } from '../../schemas/api/session.ts';
import { ApiError } from './api-error.ts';
import { type Api, useApi } from './api.ts';
import { send } from './send.ts';
import {
  type SessionState,
  clearSession,
  newVisitor,
  sessionState,
  setSessionState,
  subscribeToSession,
} from './session-store.ts';
import { sessionStore } from './storage.ts';

export interface Session {
  phase: SessionState['phase'];
  /** Set once the server has confirmed the session. */
  member: MemberInfo | undefined;
  role: Role | undefined;
  /** Stores a login's token, for the calls that follow. */
  keep: (reply: Pick<LoginReply, 'token'> & Partial<LoginReply>) => void;
  /** Fetches the member, and marks them logged in. */
  load: () => Promise<MemberInfo>;
  /** Forgets the session in this tab. It does not tell the server. */
  clear: () => void;
}

function keep({ site }: Api, reply: Parameters<Session['keep']>[0]): void {
  const { token, id } = reply;
  const { member } = sessionState(site);
  sessionStore(site).set('token', token);
  if (reply.firstTimeLogin) sessionStore(site).set('firstLoginOf', String(id));
  // A fresh token for the same member, after a change of password, leaves them logged in.
  const isSameMember = member !== undefined && member.id === id;
  setSessionState(isSameMember ? { phase: 'confirmed', token, member } : { phase: 'unconfirmed', token });
}

async function load(api: Api): Promise<MemberInfo> {
  const { site } = api;
  const { token } = sessionState(site);
  const member = await send(api, memberInfoCall, {});
  // The player signed out, or in as someone else, while the answer was on its way.
  if (sessionState(site).token !== token) return member;

  const role = roleOf(member.type, site.auth.memberTypes);
  if (!role) {
    clearSession(site);
    throw new ApiError('refused', { errorCode: 'non-member' });
  }
  const { id, account, nickname } = member;
  const kept = { nickname, account, username: account, customerId: id, isAgent: role === 'agent' };
  for (const [key, value] of Object.entries(kept)) sessionStore(site).set(key, String(value));
  if (member.playBlocked || sessionStore(site).get('onBreak'))
    sessionStore(site).set('onBreak', member.playBlocked ? 'break' : '');
  setSessionState({ phase: 'confirmed', token, member });
  return member;
}

export function useSession(): Session {
  const api = useApi();
  const { phase, member } = useSyncExternalStore(
    subscribeToSession,
    () => sessionState(api.site),
    () => newVisitor,
  );
  const actions = useMemo(
    (): Pick<Session, 'keep' | 'load' | 'clear'> => ({
      keep: (reply) => keep(api, reply),
      load: () => load(api),
      clear: () => clearSession(api.site),
    }),
    [api],
  );
  return { phase, member, role: member && roleOf(member.type, api.site.auth.memberTypes), ...actions };
}

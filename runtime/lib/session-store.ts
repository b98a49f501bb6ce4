import type { MemberInfo } from '../../schemas/api/member.ts';
import type { SiteConfig } from '../../schemas/site.ts';
import { sessionStore } from './storage.ts';
import { visitCodes } from './visit-codes.ts';

export interface SessionState {
  /**
   * `unconfirmed` has a token that the server has yet to vouch for, `restricted` must change its password,
   * and `ended` is a visitor whose session the server has just refused.
   */
  phase: 'visitor' | 'unconfirmed' | 'restricted' | 'confirmed' | 'ended';
  token?: string;
  member?: MemberInfo;
  /** With `ended`: the player has closed the account. */
  isClosed?: true;
}

/** Pages are prerendered for this very state, so a visitor's page need not render again once it has hydrated. */
export const newVisitor: SessionState = { phase: 'visitor' };

// A tab shows one brand, so it has one session. It is held here too because the browser may refuse storage.
let state: SessionState | undefined;
const listeners = new Set<() => void>();

export function sessionState(site: SiteConfig): SessionState {
  if (!state) {
    const token = sessionStore(site).get('token');
    state = token ? { phase: 'unconfirmed', token } : newVisitor;
  }
  return state;
}

/** Until the server has confirmed a session, what it last said in this tab holds. */
export function isOnBreak(site: SiteConfig): boolean {
  const { token, member } = sessionState(site);
  return member ? member.playBlocked === true : Boolean(token && sessionStore(site).get('onBreak'));
}

export function announceSession(): void {
  for (const listener of listeners) listener();
}

export function setSessionState(next: SessionState): void {
  state = next;
  announceSession();
}

export function subscribeToSession(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Forgets the session and what the tab kept for this brand, and restores the brand's own code. */
export function clearSession(site: SiteConfig, phase: 'visitor' | 'ended' = 'visitor'): void {
  const store = sessionStore(site);
  // An invitation lasts for the visit, which a trial that ran out does not end. So does a visitor's closed popup.
  const kept = { ...visitCodes(site), closedPopupsB: store.get('closedPopupsB') };
  store.clear();
  for (const [name, value] of Object.entries(kept)) if (value) store.set(name, value);
  for (const key of ['merchant', 'merchantCode']) store.set(key, site.api.merchantCode);
  setSessionState({ phase });
}

/** Records a change that the server has just accepted, which spares asking it again. */
export function amendMember(site: SiteConfig, change: Partial<MemberInfo>): void {
  const now = sessionState(site);
  if (now.member) setSessionState({ ...now, member: { ...now.member, ...change } });
}

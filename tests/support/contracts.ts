// Contracts for browser tests, made through the real API.
import type { ContractKind, ContractTerms } from '../../schemas/contracts.ts';
import { callApi, openSession } from './accounts.ts';
import { callStaff } from './console.ts';
import { flat, processing } from './contract-terms.ts';

interface Site {
  url: string;
}
type Agent = Awaited<ReturnType<typeof demoAgent>>;

export const contractFlags = { agent: true, agentContracts: true };

export const contractPages = {
  dividend: 'agentDividendRecordCopy2',
  daily: 'agentDailyWages2',
  hourly: 'agentHourSalary',
  realtime: 'agentRealtimeSalary',
} as const;

/** A new session of a demo agent. `agent` has no upline, and is that of `subagent`. */
export async function demoAgent(site: Site, account: 'agent' | 'subagent') {
  const { token } = await openSession(site, account);
  return { token, id: Number((await callApi(site, 'memberInfo', {}, token)).id) };
}

/** The house makes the offer, unless `from` does. Gives its id. */
export async function offer(site: Site, to: Agent, kind: ContractKind, terms: ContractTerms, from?: Agent) {
  const { contract } = from
    ? await callApi(site, processing[kind], { action: 'offer', downlineId: to.id, terms }, from.token)
    : await callStaff(site, 'offerHouseContract', { memberId: to.id, kind, terms });
  return contract.id;
}

export async function sign(site: Site, to: Agent, kind: ContractKind, terms: ContractTerms, from?: Agent) {
  const contractId = await offer(site, to, kind, terms, from);
  await callApi(site, processing[kind], { action: 'accept', contractId }, to.token);
}

/** A brand whose demo `agent` has an open offer from the house. Its popup opens on any page of `/agentHome`. */
export async function brandWithOffer<Brand extends Site>(
  merchant: (config: Record<string, unknown>) => Promise<Brand>,
  config: { flags?: object; [key: string]: unknown } = {},
  kind: ContractKind = 'daily',
) {
  const brand = await merchant({ ...config, flags: { ...contractFlags, ...config.flags } });
  const agent = await demoAgent(brand, 'agent');
  return { brand, agent, contractId: await offer(brand, agent, kind, flat(kind, '2')) };
}

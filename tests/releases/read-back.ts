import { callApi, openSession } from '../support/accounts.ts';

/** Registered through the API: a demo account would not show that a stored password still opens. */
export const member = { username: 'keeper', password: 'Correct-horse-1' };

/** What players see of their stored data, on days that have ended. */
export async function readBack(site: string, days: { from: string; to: string }) {
  const [own, player] = [
    await openSession(site, member.username, member.password),
    await openSession(site, 'player'),
  ];
  const { account, balance } = await callApi(site, 'memberInfo', {}, own.token);
  const bets = await callApi(site, 'betRecord', { ...days, pageSize: 3 }, player.token);
  const statement = await callApi(site, 'creditReport', days, player.token);
  return { account, balance, bets: bets.rows, betTotals: bets.totals, statement: statement.rows };
}

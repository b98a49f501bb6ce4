/** What an agent can invite or register someone as. */
export const downlineRoles = ['member', 'agent'] as const;
export type DownlineRole = (typeof downlineRoles)[number];

export const activationHours = 72;
export const linkNameLength = 40;
/** For each agent. */
export const maxInvitationLinks = 50;
export const maxWaitingAccounts = 100;
/** The overview's charts end with its range, and go back no further than this. Its table has every day. */
export const maxChartDays = 366;

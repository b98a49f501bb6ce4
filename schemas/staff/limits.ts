export const staffNamePattern = /^[a-z0-9][a-z0-9._@-]{1,63}$/;
export const staffPasswordLength = { min: 12, max: 128 };
export const maxReasonLength = 500;
export const maxHtmlLength = 100_000;
export const maxTitleLength = 200;
export const maxSummaryLength = 500;

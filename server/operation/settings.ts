import { refusal } from '../problem.ts';

/** How a server process is watched, guarded and stopped. */
export interface OperationSettings {
  logsRequests: boolean;
  /** Without it there are no metrics. */
  metricsToken: string | undefined;
  /** By address. 0 is no limit. */
  requestsPerMinute: number;
  /** How long a stopping server still answers, while it reports itself not ready. */
  drainMs: number;
}

const shortestToken = 16;

function wholeNumber(environment: NodeJS.ProcessEnv, name: string, usual: number, most: number): number {
  const text = environment[name]?.trim() || String(usual);
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw refusal(
    'setting-invalid',
    `${name} is "${text}".`,
    `Write a whole number from 0 to ${most}, or leave it out for ${usual}.`,
  );
}

export function readOperationSettings(environment: NodeJS.ProcessEnv): OperationSettings {
  const log = environment.LIVERY_LOG?.trim().toLowerCase() || 'failures';
  if (log !== 'failures' && log !== 'requests')
    throw refusal('setting-invalid', `LIVERY_LOG is "${log}".`, 'Write failures or requests.');
  const metricsToken = environment.LIVERY_METRICS_TOKEN?.trim() || undefined;
  if (metricsToken && metricsToken.length < shortestToken) {
    throw refusal(
      'setting-invalid',
      `LIVERY_METRICS_TOKEN has fewer than ${shortestToken} characters.`,
      'Make one with: openssl rand -hex 24',
    );
  }
  return {
    logsRequests: log === 'requests',
    metricsToken,
    requestsPerMinute: wholeNumber(environment, 'LIVERY_RATE_LIMIT', 6000, 10_000_000),
    drainMs: wholeNumber(environment, 'LIVERY_DRAIN_SECONDS', 0, 300) * 1000,
  };
}

import { once } from 'node:events';
import { createServer } from 'node:net';
import { codeOf } from '../../server/problem.ts';
import { type Diagnostic, DiagnosticError, refusal } from '../diagnostics/diagnostic.ts';
import { quote } from '../diagnostics/wording.ts';

/** The "bad ports" of the Fetch standard, which belong to other protocols. */
const blockedPorts = new Set([
  1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102, 103, 104,
  109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465, 512, 513, 514, 515,
  526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993, 995, 1719, 1720, 1723, 2049,
  3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10_080,
]);

function explain(
  code: string | undefined,
  host: string,
  port: number,
): Omit<Diagnostic, 'severity'> | undefined {
  switch (code) {
    case 'EADDRINUSE':
      return {
        code: 'port-in-use',
        message: `Port ${port} on ${host} is in use.`,
        hint: `Stop the program that has it, or choose another: --port ${port === 65_535 ? 4000 : port + 1}.`,
      };
    case 'EACCES':
      return {
        code: 'port-not-allowed',
        message: `This user may not listen on port ${port}.`,
        hint: 'Choose a port above 1023, and put a reverse proxy in front of it.',
      };
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
    case 'EAFNOSUPPORT':
    case 'EINVAL':
      return {
        code: 'unknown-address',
        message: `${quote(host)} is not an address of this machine.`,
        hint: 'Write --host 127.0.0.1 for this machine alone, or --host 0.0.0.0 for its network too.',
      };
    default:
      return undefined;
  }
}

/** Tries the address for a moment, so that a wrong one is told at once and not after the build and the database. */
export async function checkAddress(host: string, port: number): Promise<void> {
  if (blockedPorts.has(port))
    throw refusal(
      'port-blocked',
      `Browsers and Node refuse to call port ${port}, so sites and demo games would not open there.`,
      'The Fetch standard keeps it for another protocol. Choose another, such as --port 4000.',
    );
  const probe = createServer((socket) => socket.destroy());
  try {
    await once(probe.listen(port, host), 'listening');
  } catch (error) {
    const reason = explain(codeOf(error), host, port);
    throw reason ? new DiagnosticError([{ severity: 'error', ...reason }]) : error;
  }
  await once(probe.close(), 'close');
}

// https://nodemailer.com/smtp
import { unescape } from 'node:querystring';
import { createTransport } from 'nodemailer';
import { defaultPatterns, matchesPattern } from '../../schemas/rules/patterns.ts';
import type { AdapterSetup, MailAdapter } from './adapters.ts';

/** One address and no more: no name, list or line break. */
const isAddress = (text: string): boolean => matchesPattern(defaultPatterns[3], text);

interface MailServer {
  host: string;
  port: number;
  secure: boolean;
  auth: { user: string; pass: string } | undefined;
}

/** nodemailer reads addresses too, but would let their query turn on its log, which holds every mail. */
function readServer({ requiredSetting, variableOf }: AdapterSetup): MailServer {
  const text = requiredSetting('SMTP_URL');
  // The message never quotes the value, which holds the password.
  if (
    !/^smtps?:\/\/(?:[^/?#%]|%[\da-f]{2})+\/?$/i.test(text) ||
    !URL.canParse(text) ||
    unescape(text).includes('\ufffd')
  ) {
    throw new Error(
      `${variableOf('SMTP_URL')} is not of the form smtp://user:password@host:587. ` +
        'Percent-encode any / ? # or % in the password.',
    );
  }
  const { protocol, hostname, port, username, password } = new URL(text);
  const secure = protocol === 'smtps:' || port === '465';
  return {
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || (secure ? 465 : 587)),
    secure,
    auth: username ? { user: decodeURIComponent(username), pass: decodeURIComponent(password) } : undefined,
  };
}

/** `timeoutMs` holds for each step; nodemailer's own are minutes. */
export function smtpAdapter(setup: AdapterSetup, timeoutMs = 8000): MailAdapter {
  const { merchant, setting, requiredSetting, variableOf } = setup;
  const server = readServer(setup);
  const address = requiredSetting('MAIL_FROM');
  if (!isAddress(address)) {
    throw new Error(`${variableOf('MAIL_FROM')} is not one bare address, such as no-reply@acme.example.`);
  }
  const isPlain = setting('SMTP_TLS')?.toLowerCase() === 'off';
  const transport = createTransport({
    ...server,
    // Left to itself, nodemailer goes on in plain text when a server offers no STARTTLS.
    requireTLS: !isPlain,
    ignoreTLS: isPlain,
    tls: { ca: setting('SMTP_CA') },
    dnsTimeout: timeoutMs,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
    disableFileAccess: true,
    disableUrlAccess: true,
  });

  return {
    async send({ to, subject, text }) {
      if (!isAddress(to)) throw new Error('The recipient is not one email address.');
      await transport.sendMail({
        from: { name: merchant.name, address },
        to: { name: '', address: to },
        subject,
        text,
        // Keeps out-of-office replies away (RFC 3834).
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
    },
  };
}

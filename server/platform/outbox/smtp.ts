import type { Config } from '../config';
import { describeError } from '../errors';
import { Undeliverable, type Transport } from './transport';

const TIMEOUT_MS = 15_000;

export function smtpTransport({ mail: { smtpUrl, from }, publicUrl }: Config): Transport | null {
  if (!smtpUrl) return null;
  return async ({ id, recipient, subject, text, html }) => {
    const { default: nodemailer } = await import('nodemailer');
    const mailer = nodemailer.createTransport({
      url: smtpUrl,
      connectionTimeout: TIMEOUT_MS,
      greetingTimeout: TIMEOUT_MS,
      socketTimeout: TIMEOUT_MS,
    });
    // A fixed Message-ID lets the recipient drop a copy sent again after a crash.
    const messageId = `<${id.replace(':', '.')}@${new URL(publicUrl).hostname}>`;
    try {
      await mailer.sendMail({
        messageId,
        from,
        to: { name: '', address: recipient },
        subject,
        text,
        html: html ?? undefined,
      });
    } catch (error) {
      const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
      throw command === 'RCPT TO' && responseCode >= 500 ? new Undeliverable(describeError(error)) : error;
    } finally {
      mailer.close();
    }
  };
}

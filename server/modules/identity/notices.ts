import type { Account, Tx } from '../../platform/database/client';
import { queueMessage } from '../../platform/outbox';
import { formatText } from '../../platform/text';
import type { Write } from '../../platform/write';
import { localeOf, type Locale, type Message, type MessageValues } from '../../shared/messages';
import { mailMessages } from './messages';

interface Mail {
  to: string;
  locale: Locale;
  subject: Message;
  body: Message;
  values?: MessageValues;
  expiresAt?: Date;
}

export async function queueMail(
  tx: Tx,
  now: Date,
  { to, locale, subject, body, values, expiresAt }: Mail,
): Promise<void> {
  await queueMessage(tx, now, {
    channel: 'MAIL',
    recipient: to,
    subject: formatText(locale, subject, values),
    text: formatText(locale, body, values),
    expiresAt,
  });
}

const CHANGES = {
  password: mailMessages.passwordChanged,
  email: mailMessages.emailChanged,
  factors: mailMessages.factorsChanged,
};

/** Records a change to how someone signs in, and tells them by mail in case it was not them. */
export async function reportChange(w: Write, account: Account, changed: keyof typeof CHANGES): Promise<void> {
  const locale = localeOf((await w.tx.person.findFirst({ where: { accountId: account.id } }))?.locale);
  const values = { change: formatText(locale, CHANGES[changed]) };
  await queueMail(w.tx, w.now, {
    to: account.email,
    locale,
    subject: mailMessages.noticeSubject,
    body: mailMessages.notice,
    values,
  });
  w.audit({
    operation: 'UPDATE',
    recordType: 'ACCOUNT',
    recordId: account.id,
    after: { email: account.email, changed },
  });
}

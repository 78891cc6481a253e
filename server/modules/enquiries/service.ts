import { createHash } from 'node:crypto';
import { z } from 'zod';
import { authorize } from '../../platform/actor';
import type { Booking, Enquiry } from '../../platform/database/client';
import { RequestError } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { queueMessage } from '../../platform/outbox';
import { refuse } from '../../platform/refusal';
import { formatText } from '../../platform/text';
import { because, field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { localeOf, type Locale } from '../../shared/messages';
import { DISCOVERY_SEATS } from '../../shared/site';
import { networkOf } from '../identity/rules';
import { createBooking } from '../schedule/service';
import { messages } from './messages';

const HOUR_MS = 3_600_000;
const REQUESTS_AN_HOUR = { fromOneSender: 5, forOneSchool: 100 };

const newEnquiry = z
  .object({
    name: field.text(100).min(1),
    email: field.email.nullish(),
    phone: field
      .text(30)
      .refine((phone) => /^\+?([ ().-]*\d){7,}[ ().-]*$/.test(phone), because(messages.badPhone))
      .nullish(),
    preferredDate: field.date.nullish(),
    partySize: z.number().int().min(1).max(DISCOVERY_SEATS),
    note: field.text(1000).nullish(),
  })
  .refine(({ email, phone }) => email || phone, { path: ['email'], ...because(messages.needsContact) });

async function tellOffice(w: Write, { name }: Enquiry): Promise<void> {
  const office = await w.tx.person.findMany({
    where: { schoolId: w.actor.schoolId, role: { in: ['ADMIN', 'MANAGER'] }, archivedAt: null, bookingMail: true },
  });
  for (const { email, locale } of office) {
    if (!email) continue;
    const subject = formatText(localeOf(locale), messages.mailSubject, { name });
    const text = `${formatText(localeOf(locale), messages.mailText, { name })}\n\n${w.services.config.publicUrl}/enquiries`;
    await queueMessage(w.tx, w.now, { channel: 'MAIL', recipient: email, subject, text });
  }
}

/** Open to anyone. The visitor is sent no mail, so the form cannot be used to pester a stranger. */
export async function submitEnquiry(
  w: Write,
  input: unknown,
  sender: { address: string; locale: Locale },
): Promise<Enquiry> {
  const details = parse(newEnquiry, input);
  if (details.preferredDate && details.preferredDate < w.today) refuse('INVALID', 'preferredDate', messages.pastDate);
  const { schoolId } = w.actor;
  const senderHash = createHash('sha256').update(networkOf(sender.address)).digest('hex');
  const recent = await w.tx.enquiry.findMany({
    where: { schoolId, createdAt: { gt: new Date(w.now.getTime() - HOUR_MS) } },
  });
  const theirs = recent.filter((enquiry) => enquiry.senderHash === senderHash);
  const repeat = theirs.find((enquiry) =>
    Object.entries(details).every(([name, value]) => enquiry[name as keyof typeof details] === value),
  );
  if (repeat) return repeat;
  if (theirs.length >= REQUESTS_AN_HOUR.fromOneSender || recent.length >= REQUESTS_AN_HOUR.forOneSchool) {
    throw new RequestError('LIMIT_EXCEEDED', messages.tooMany);
  }
  const enquiry = await w.tx.enquiry.create({
    data: {
      ...details,
      id: newId('Enquiry'),
      schoolId,
      status: 'NEW',
      senderHash,
      locale: sender.locale,
      createdAt: w.now,
    },
  });
  await tellOffice(w, enquiry);
  w.changed(enquiry.id);
  return enquiry;
}

async function findEnquiry(w: Write, id: string): Promise<Enquiry> {
  authorize(w.actor, 'enquiries.handle');
  const enquiry = await w.tx.enquiry.findFirst({
    where: { ...parse(z.object({ id: field.id }), { id }), schoolId: w.actor.schoolId },
  });
  w.changed(enquiry?.id);
  return enquiry ?? refuse('NOT_FOUND', 'id', messages.notFound);
}

/** `slot` is the rest of a new booking: its date, times, aircraft and instructor. */
export async function bookEnquiry(
  w: Write,
  { id, ...slot }: { id: string },
): Promise<{ enquiry: Enquiry; booking: Booking | undefined }> {
  const { status, name, email, phone } = await findEnquiry(w, id);
  if (status !== 'NEW') refuse('STALE', 'id', messages.alreadyHandled);
  const note = [phone, email].filter(Boolean).join(' · ');
  const [booking] = (await createBooking(w, { ...slot, type: 'DISCOVERY', guestName: name, note })).bookings;
  return {
    booking,
    enquiry: await w.tx.enquiry.update({ where: { id }, data: { status: 'BOOKED', bookingId: booking?.id } }),
  };
}

export async function dismissEnquiry(w: Write, { id }: { id: string }): Promise<Enquiry> {
  if ((await findEnquiry(w, id)).status !== 'NEW') refuse('STALE', 'id', messages.alreadyHandled);
  return w.tx.enquiry.update({ where: { id }, data: { status: 'DISMISSED' } });
}

/** A booking that was made for it stays on the schedule. */
export async function reopenEnquiry(w: Write, { id }: { id: string }): Promise<Enquiry> {
  await findEnquiry(w, id);
  return w.tx.enquiry.update({ where: { id }, data: { status: 'NEW', bookingId: null } });
}

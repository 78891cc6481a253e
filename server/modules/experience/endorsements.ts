import { z } from 'zod';
import { authorize, forbid } from '../../platform/actor';
import type { Endorsement, Person } from '../../platform/database/client';
import { newId } from '../../platform/ids';
import { refuse } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { addDays, type LocalDate } from '../../shared/calendar';
import {
  ENDORSEMENT_KINDS,
  ENDORSEMENTS,
  endorsementValidUntil,
  FLIGHT_REVIEW_KINDS,
  SOLO_KINDS,
} from '../../shared/endorsements';
import { can } from '../../shared/permissions';
import { saveExpirations } from '../people/service';
import { requireHolder, subjectOf } from './holder';
import { messages } from './messages';
import { recordsTraining } from './policy';

const recordInput = z.object({
  personId: field.id,
  instructorId: field.id.nullish(),
  kind: z.enum(ENDORSEMENT_KINDS),
  date: field.date,
  model: field.text(60).nullish(),
  validUntil: field.date.nullish(),
  certificateNumber: field.text(30).nullish(),
  note: field.text(500).nullish(),
});
const revokeInput = z.object({ id: field.id, reason: field.text(500) });

/** The person's expiry date that an endorsement of this kind renews, if the actor may set it. */
function renewedBy(w: Write, kind: string): { column: 'soloUntil' | 'flightReviewUntil'; kinds: string[] } | null {
  if (SOLO_KINDS.some((solo) => solo === kind)) return { column: 'soloUntil', kinds: SOLO_KINDS };
  const isReview = FLIGHT_REVIEW_KINDS.some((review) => review === kind);
  return isReview && can(w.actor, 'people.editRecords')
    ? { column: 'flightReviewUntil', kinds: FLIGHT_REVIEW_KINDS }
    : null;
}

function validityOf({ kind, date, validUntil }: z.output<typeof recordInput>): LocalDate | null {
  const longest = endorsementValidUntil(kind, date);
  if (!validUntil) return longest;
  if (validUntil < date) refuse('INVALID', 'validUntil', messages.endsBeforeItStarts);
  if (longest && validUntil > longest) refuse('INVALID', 'validUntil', messages.tooLong, { date: longest });
  return validUntil;
}

/** An instructor signs only as themselves; an admin enters what any instructor signed on paper. */
async function requireSigner(w: Write, givenId: string | null | undefined, holder: Person): Promise<Person> {
  const id = givenId ?? w.actor.personId ?? '';
  if (id !== w.actor.personId && !can(w.actor, 'people.editRecords')) forbid();
  const signer = await w.tx.person.findFirst({ where: { id, schoolId: w.actor.schoolId, instructs: true } });
  if (!signer) refuse(givenId ? 'NOT_FOUND' : 'REQUIRED', 'instructorId', messages.instructorRequired);
  if (signer.id === holder.id) refuse('INVALID', 'instructorId', messages.ownEndorsement);
  return signer;
}

function forHistory({ kind, date, model, validUntil }: Endorsement): Record<string, string | null> {
  return { kind, date, model, validUntil };
}

export async function recordEndorsement(w: Write, raw: unknown): Promise<{ endorsement: Endorsement; person: Person }> {
  authorize(w.actor, 'training.record');
  const input = parse(recordInput, raw);
  let person = await requireHolder(w, input.personId, recordsTraining);
  const signer = await requireSigner(w, input.instructorId, person);
  if (input.date > w.today) refuse('INVALID', 'date', messages.inTheFuture);
  if (ENDORSEMENTS[input.kind].needsModel && !input.model) refuse('REQUIRED', 'model', messages.modelRequired);
  const validUntil = validityOf(input);

  const endorsement = await w.tx.endorsement.create({
    data: {
      id: newId('Endorsement'),
      personId: person.id,
      instructorId: signer.id,
      kind: input.kind,
      date: input.date,
      validUntil,
      model: input.model || null,
      certificateNumber: input.certificateNumber || null,
      note: input.note || null,
      createdAt: w.now,
    },
  });
  const subject = { instructor: signer.name, ...subjectOf(person), date: input.date };
  w.audit({
    operation: 'CREATE',
    recordType: 'ENDORSEMENT',
    recordId: endorsement.id,
    subject,
    after: forHistory(endorsement),
  });
  const renewed = renewedBy(w, input.kind);
  if (renewed && validUntil && validUntil > (person[renewed.column] ?? '')) {
    person = await saveExpirations(w, person, { [renewed.column]: validUntil });
  }
  w.changed(endorsement.id, person.id);
  return { endorsement, person };
}

export async function revokeEndorsement(w: Write, raw: unknown): Promise<{ endorsement: Endorsement; person: Person }> {
  authorize(w.actor, 'training.record');
  const { id, reason } = parse(revokeInput, raw);
  const before = await w.tx.endorsement.findFirst({ where: { id, person: { schoolId: w.actor.schoolId } } });
  if (!before) refuse('NOT_FOUND', 'id', messages.endorsementNotFound);
  let person = await requireHolder(w, before.personId, recordsTraining);
  if (before.instructorId !== w.actor.personId) authorize(w.actor, 'people.editRecords');
  if (!reason) refuse('REQUIRED', 'reason', messages.reasonRequired);
  if (before.revokedAt) refuse('INVALID', 'id', messages.alreadyRevoked);

  const endorsement = await w.tx.endorsement.update({
    where: { id },
    data: { revokedAt: w.now, revokeReason: reason },
  });
  const subject = { ...subjectOf(person), date: before.date };
  w.audit({ operation: 'VOID', recordType: 'ENDORSEMENT', recordId: id, subject, before: forHistory(before), reason });
  const renewed = renewedBy(w, before.kind);
  if (renewed && person[renewed.column] === before.validUntil) {
    const previous = await w.tx.endorsement.findFirst({
      where: { personId: person.id, kind: { in: renewed.kinds }, revokedAt: null },
      orderBy: { validUntil: 'desc' },
    });
    // With none left the date must read as expired: an empty one would only warn.
    const until = previous?.validUntil ?? addDays(before.date, -1);
    person = await saveExpirations(w, person, { [renewed.column]: until });
  }
  w.changed(id, person.id);
  return { endorsement, person };
}

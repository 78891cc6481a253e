// Logs from a file: checked and priced by the form's rules, and inserted many at a time.
import { z } from 'zod';
import { authorize } from '../../platform/actor';
import { insertRows } from '../../platform/database/insert';
import { newId } from '../../platform/ids';
import { refuseAll } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { problemsOf } from '../../shared/flights/checks';
import type { FlightFacts } from '../../shared/flights/facts';
import { AMOUNT_NAMES, LINE_KINDS } from '../../shared/flights/lines';
import { isOpen } from '../../shared/schedule/bookings';
import { postEntries } from '../ledger/entries';
import { createInput, newFacts, updateInput } from './input';
import { postingsOf } from './postings';
import { priceFlight, priceFromLines, withAmounts, type Price } from './pricing';
import { payerOf, ratesInForce, type Parties } from './rates';
import { columnsOf } from './rows';
import { amountProblems, partyProblems } from './rules';
import { settleBookingOf } from './service/records';

const cents = z.int().min(-5_000_000_00).max(5_000_000_00);
const rate = cents.min(0);

/** What a log keeps of its pricing. An export carries it, so that a restored log is not priced again. */
export const storedPrice = z.object({
  payerType: z.enum(['STUDENT', 'INSTRUCTOR', 'GUEST']).nullable(),
  rates: z.object({
    rental: rate.nullable(),
    tuition: rate.nullable(),
    pay: rate.nullable(),
    surcharge: rate.nullable(),
    cost: rate.nullable(),
    standby: rate,
    discovery: rate,
    attendance: z.object({ LATE_ARRIVE: rate, LATE_CANCEL: rate, NO_SHOW: rate }),
    airports: z.record(field.text(20), z.object({ fee: rate, perLanding: z.boolean() })),
  }),
  lines: z
    .array(
      z.object({
        kind: z.enum(LINE_KINDS),
        partOf: z.enum(AMOUNT_NAMES),
        amount: cents,
        hours: z.int().optional(),
        rate: rate.optional(),
        airport: field.text(20).optional(),
        count: z.int().optional(),
        problem: z.enum(['NO_RATE', 'UNLISTED_AIRPORT']).optional(),
      }),
    )
    .max(100),
});
export type StoredPrice = z.output<typeof storedPrice>;

const draftInput = createInput.omit({ idempotencyKey: true, files: true }).extend({
  time: field.time.nullish(),
  billed: z.boolean(),
  amounts: updateInput.shape.amounts,
  stored: z.custom<StoredPrice>().optional(),
  voidReason: field.text(500).nullish(),
});

export type FlightDraft = Pick<
  z.output<typeof draftInput>,
  'billed' | 'amounts' | 'stored' | 'payment' | 'bookingId' | 'voidReason'
> & {
  id: string;
  facts: FlightFacts;
};

export function draftFlight(input: unknown): FlightDraft {
  const given = parse(draftInput, input);
  const { billed, amounts, stored, payment, bookingId, voidReason } = given;
  return { id: newId('Flight'), facts: newFacts(given), billed, amounts, stored, payment, bookingId, voidReason };
}

function priced(w: Write, draft: FlightDraft, parties: Parties): Price & Pick<StoredPrice, 'rates'> {
  const { facts, stored, billed, amounts } = draft;
  const rates = stored?.rates ?? ratesInForce(facts, parties, w.actor.settings);
  const price = priceFromLines(stored?.lines ?? (billed ? priceFlight(facts, rates).lines : []));
  // An exported amount that agrees with its lines is no correction, and leaves a missing rate flagged.
  const stated = AMOUNT_NAMES.filter((name) => !stored || amounts?.[name] !== price[name]);
  return { ...withAmounts(price.lines, Object.fromEntries(stated.map((name) => [name, amounts?.[name]]))), rates };
}

/** Refuses what the form would refuse. A restored log's people may have changed role since it was flown. */
export function checkFlight(w: Write, draft: FlightDraft, parties: Parties): void {
  const { facts } = draft;
  refuseAll([
    ...problemsOf(facts, { today: w.today, imported: true, billed: draft.billed }),
    ...partyProblems(facts, parties, draft.stored && facts),
  ]);
  const payer = { ...payerOf(facts, parties), ...(draft.stored && { payerType: draft.stored.payerType }) };
  refuseAll(amountProblems(facts, payer, { ...priced(w, draft, parties), payment: draft.payment ?? 0 }));
  // Only here can a time that daylight saving skips be found.
  if (facts.time?.startsWith('02')) columnsOf(facts, w.actor.timeZone);
}

/** Takes checked drafts. Call `refreshReadings` for their aircraft after the last batch. */
export async function saveFlights(w: Write, drafts: readonly FlightDraft[], parties: Parties): Promise<void> {
  authorize(w.actor, 'data.import');
  const { schoolId, timeZone, personId } = w.actor;
  const rows = drafts.map((draft) => ({
    ...columnsOf(draft.facts, timeZone),
    ...payerOf(draft.facts, parties),
    ...(draft.stored && { payerType: draft.stored.payerType }),
    ...priced(w, draft, parties),
    id: draft.id,
    schoolId,
    bookingId: draft.bookingId,
    source: 'IMPORT',
    billed: draft.billed,
    payment: draft.payment ?? 0,
    createdAt: w.now,
    createdById: personId,
    ...(draft.voidReason && { voidedAt: w.now, voidReason: draft.voidReason }),
  }));
  await insertRows(w, 'Flight', rows);
  await postEntries(w, rows.filter(({ voidReason }) => !voidReason).flatMap(postingsOf));
  w.changed(...rows.map(({ id }) => id));

  const bookingIds = rows.flatMap(({ bookingId }) => bookingId ?? []);
  if (bookingIds.length === 0) return;
  const bookings = await w.tx.booking.findMany({
    where: { id: { in: bookingIds } },
    select: { id: true, status: true },
  });
  for (const { id } of bookings.filter(({ status }) => isOpen(status))) {
    await settleBookingOf(w, await w.tx.flight.findUniqueOrThrow({ where: { bookingId: id } }));
  }
}

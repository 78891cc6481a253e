// Flying done elsewhere: totals typed in, or entries from a pilot's own logbook.
import { z } from 'zod';
import { authorize } from '../../platform/actor';
import type { Person } from '../../platform/database/client';
import { newId } from '../../platform/ids';
import { refuseAll } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { isCount, TALLY_KEYS, tallyLabels, type Tally } from '../../shared/experience';
import { formatHours } from '../../shared/units';
import { requireHolder, subjectOf } from './holder';
import { messages } from './messages';
import { recordsTraining } from './policy';
import { impossibleParts, tallyOf } from './rules/logbook';

const count = z.number().int().min(0).max(99_999);

const totalsInput = z.object({
  personId: field.id,
  totals: z.object(Object.fromEntries(TALLY_KEYS.map((key) => [key, (isCount(key) ? count : field.hours).nullish()]))),
});

const forHistory = (tally: Tally): Record<string, string | number> =>
  Object.fromEntries(TALLY_KEYS.map((key) => [key, isCount(key) ? tally[key] : formatHours(tally[key])]));

/** An omitted total stays as it is. */
export async function savePriorTotals(w: Write, raw: unknown): Promise<Person> {
  authorize(w.actor, 'training.record');
  const { personId, totals } = parse(totalsInput, raw);
  const person = await requireHolder(w, personId, recordsTraining);
  const stored = await w.tx.priorTotals.findUnique({ where: { personId } });
  const before = tallyOf([], stored?.tally as Tally | undefined);
  const tally = { ...before };
  for (const key of TALLY_KEYS) if (totals[key] !== undefined) tally[key] = totals[key] ?? 0;
  const problems = impossibleParts(tally).map(({ part, whole }) => ({
    code: 'INVALID' as const,
    field: `totals.${part}`,
    message: messages.partExceedsWhole,
    values: { whole: tallyLabels[whole] },
  }));
  refuseAll(problems);

  const data = { tally, updatedAt: w.now };
  await w.tx.priorTotals.upsert({ where: { personId }, create: { personId, ...data }, update: data });
  w.audit({
    operation: 'UPDATE',
    recordType: 'EXPERIENCE',
    recordId: personId,
    subject: subjectOf(person),
    before: forHistory(before),
    after: forHistory(tally),
  });
  w.changed(personId);
  return person;
}

const hours = field.hours.default(0);
const entriesInput = z.object({
  personId: field.id,
  source: field.text(30),
  entries: z
    .array(
      z.object({
        sourceKey: field.text(200),
        date: field.date,
        tailNumber: field.text(20).nullish(),
        model: field.text(60).nullish(),
        route: field.text(200).nullish(),
        remarks: field.text(2000).nullish(),
        hours,
        dualHours: hours,
        soloHours: hours,
        picHours: hours,
        nightHours: hours,
        crossCountryHours: hours,
        actualInstrumentHours: hours,
        simulatedInstrumentHours: hours,
        basicDeviceHours: hours,
        advancedDeviceHours: hours,
        landings: count.default(0),
        nightLandings: count.default(0),
        approaches: count.default(0),
        holds: count.default(0),
      }),
    )
    .max(20_000),
});

/** Entries whose `sourceKey` the person already has from this source are skipped. */
export async function addPriorEntries(w: Write, raw: unknown): Promise<{ added: number; skipped: number }> {
  authorize(w.actor, 'training.record');
  const { personId, source, entries } = parse(entriesInput, raw);
  const person = await requireHolder(w, personId, recordsTraining);
  const present = await w.tx.priorLogEntry.findMany({ where: { personId, source }, select: { sourceKey: true } });
  const fresh = new Map(entries.map((entry) => [entry.sourceKey, entry]));
  for (const { sourceKey } of present) fresh.delete(sourceKey);
  const result = { added: fresh.size, skipped: entries.length - fresh.size };
  if (fresh.size === 0) return result;

  const data = [...fresh.values()].map((entry) => ({ ...entry, id: newId('PriorLogEntry'), personId, source }));
  await w.tx.priorLogEntry.createMany({ data });
  const after = { source, ...result };
  w.audit({ operation: 'IMPORT', recordType: 'EXPERIENCE', recordId: personId, subject: subjectOf(person), after });
  w.changed(personId);
  return result;
}

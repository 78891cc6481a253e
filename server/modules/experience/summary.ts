import type { Db, Endorsement, RequirementConfirmation, Tx } from '../../platform/database/client';
import { join, sql } from '../../platform/database/sql';
import type { LocalDate } from '../../shared/calendar';
import { modelKey } from '../../shared/endorsements';
import type { Tally } from '../../shared/experience';
import { currenciesOf, type Currency } from './rules/currency';
import { entryOf, tallyOf, type SchoolFlight } from './rules/logbook';

export interface ModelCheckout {
  model: string;
  date: LocalDate;
  instructorId: string | null;
}

export interface Summary {
  personId: string;
  today: LocalDate;
  tally: Tally;
  priorTotals: Tally;
  priorEntryCount: number;
  currencies: Currency[];
  confirmations: RequirementConfirmation[];
  checkouts: ModelCheckout[];
}

/** Newest first, withdrawn ones included. In the order of the ids given. */
export async function endorsementsOf(db: Tx, personIds: readonly string[]): Promise<Endorsement[][]> {
  const rows = await db.endorsement.findMany({
    where: { personId: { in: [...personIds] } },
    orderBy: [{ date: 'desc' }, { id: 'desc' }],
  });
  return personIds.map((id) => rows.filter(({ personId }) => personId === id));
}

interface FlownFlight extends SchoolFlight {
  flyerId: string;
  instructorId: string | null;
  model: string | null;
}

/** Oldest first. In SQL, as a logbook grows for years and Prisma takes twice as long over each row. */
function flightsFlownBy(db: Db, personIds: readonly string[]): Promise<FlownFlight[]> {
  const ids = join(personIds);
  // A log shows who handled the controls only where an instructor flew alone.
  return db.readRows<FlownFlight>(sql`
    SELECT COALESCE("studentId", "pilotId", "instructorId") AS "flyerId", "instructorId", "model", "type", "date", "hours",
      "soloRoute", "landings", "nightLandings", "approaches", "picHours", "nightHours", "crossCountryHours",
      "actualInstrumentHours", "simulatedInstrumentHours"
    FROM "Flight" LEFT JOIN "Aircraft" a ON a."id" = "aircraftId"
    WHERE "voidedAt" IS NULL AND "type" <> 'GROUND' AND "attendance" IN ('ON_TIME', 'LATE_ARRIVE')
      AND ("studentId" IN (${ids}) OR "pilotId" IN (${ids})
        OR ("instructorId" IN (${ids}) AND "type" IN ('RELOCATION', 'MAINTENANCE')))
    ORDER BY "startsAt"`);
}

/** In the order of the ids given, in a fixed number of statements. */
export async function summariesOf(db: Db, personIds: readonly string[], today: LocalDate): Promise<Summary[]> {
  const ids = { in: [...personIds] };
  const flights = await flightsFlownBy(db, personIds);
  const priorEntries = await db.priorLogEntry.findMany({ where: { personId: ids } });
  const priorTotals = await db.priorTotals.findMany({ where: { personId: ids } });
  const confirmations = await db.requirementConfirmation.findMany({ where: { personId: ids } });
  const endorsements = await endorsementsOf(db, personIds);

  return personIds.map((personId, index) => {
    const own = <Row extends { personId: string }>(rows: Row[]): Row[] =>
      rows.filter((row) => row.personId === personId);
    const flown = flights.filter(({ flyerId }) => flyerId === personId);
    const prior = own(priorEntries);
    const entries = [...prior, ...flown.map(entryOf)];
    const totals = own(priorTotals)[0]?.tally as Tally | undefined;
    const check = endorsements[index]?.find(
      ({ kind, revokedAt }) => kind === 'INSTRUMENT_PROFICIENCY_CHECK' && !revokedAt,
    );
    const holding = own(confirmations).find(({ requirement }) => requirement === 'INSTRUMENT_HOLDING');
    const checkouts = flown.flatMap(({ type, model, date, instructorId }) =>
      type === 'CHECKOUT' && model ? [{ model, date, instructorId }] : [],
    );
    return {
      personId,
      today,
      tally: tallyOf(entries, totals),
      priorTotals: tallyOf([], totals),
      priorEntryCount: prior.length,
      currencies: currenciesOf(
        entries,
        { holdingOn: holding?.date ?? null, proficiencyCheckOn: check?.date ?? null },
        today,
      ),
      confirmations: own(confirmations),
      checkouts: [...new Map(checkouts.map((checkout) => [modelKey(checkout.model), checkout])).values()],
    };
  });
}

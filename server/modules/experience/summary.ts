import type { Endorsement, RequirementConfirmation, Tx } from '../../platform/database/client';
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

/** In the order of the ids given, in a fixed number of statements. */
export async function summariesOf(db: Tx, personIds: readonly string[], today: LocalDate): Promise<Summary[]> {
  const ids = { in: [...personIds] };
  const flights = await db.flight.findMany({
    where: {
      voidedAt: null,
      type: { not: 'GROUND' },
      attendance: { in: ['ON_TIME', 'LATE_ARRIVE'] },
      // A log shows who handled the controls only where an instructor flew alone.
      OR: [{ studentId: ids }, { pilotId: ids }, { instructorId: ids, type: { in: ['RELOCATION', 'MAINTENANCE'] } }],
    },
    select: {
      ...{
        type: true,
        date: true,
        hours: true,
        soloRoute: true,
        landings: true,
        nightLandings: true,
        approaches: true,
      },
      ...{
        picHours: true,
        nightHours: true,
        crossCountryHours: true,
        actualInstrumentHours: true,
        simulatedInstrumentHours: true,
      },
      ...{ studentId: true, pilotId: true, instructorId: true, aircraft: { select: { model: true } } },
    },
    orderBy: { startsAt: 'asc' },
  });
  const priorEntries = await db.priorLogEntry.findMany({ where: { personId: ids } });
  const priorTotals = await db.priorTotals.findMany({ where: { personId: ids } });
  const confirmations = await db.requirementConfirmation.findMany({ where: { personId: ids } });
  const endorsements = await endorsementsOf(db, personIds);

  return personIds.map((personId, index) => {
    const own = <Row extends { personId: string }>(rows: Row[]): Row[] =>
      rows.filter((row) => row.personId === personId);
    const flown = flights.filter((flight) => (flight.studentId ?? flight.pilotId ?? flight.instructorId) === personId);
    const prior = own(priorEntries);
    const entries = [
      ...prior,
      ...flown.map((flight) =>
        entryOf({ ...flight, landings: flight.landings as unknown as SchoolFlight['landings'] }),
      ),
    ];
    const totals = own(priorTotals)[0]?.tally as Tally | undefined;
    const check = endorsements[index]?.find(
      ({ kind, revokedAt }) => kind === 'INSTRUMENT_PROFICIENCY_CHECK' && !revokedAt,
    );
    const holding = own(confirmations).find(({ requirement }) => requirement === 'INSTRUMENT_HOLDING');
    const checkouts = flown.flatMap(({ type, aircraft, date, instructorId }) =>
      type === 'CHECKOUT' && aircraft?.model ? [{ model: aircraft.model, date, instructorId }] : [],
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

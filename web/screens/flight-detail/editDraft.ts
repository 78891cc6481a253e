import { graphql, useFragment } from 'react-relay';
import { LOGBOOK_FIELDS, METER_FIELDS } from '../../../server/shared/flights/facts';
import { AMOUNT_NAMES, type AmountName } from '../../../server/shared/flights/lines';
import { recordOf, type LogDraft } from '../../features/flights/draft';
import type { editDraft_flight$data, editDraft_flight$key } from './__generated__/editDraft_flight.graphql';

export type EditedFlight = editDraft_flight$data;

export interface EditDraft extends LogDraft {
  amounts: Record<AmountName, string>;
  recalculate: boolean;
  reason: string;
}

export const useEditedFlight = (flight: editDraft_flight$key): EditedFlight =>
  useFragment(
    graphql`
      fragment editDraft_flight on Flight {
        id
        version
        source
        isBilled
        needsPricing
        type
        attendance
        date
        time
        hours
        groundHours
        standbyHours
        guestName
        soloRoute
        checkoutType
        description
        maintenance
        mechanic
        aircraft {
          id
          tailNumber
        }
        instructor {
          id
        }
        student {
          id
        }
        pilot {
          id
        }
        readings {
          preHobbs
          postHobbs
          preTach
          postTach
          hobbsInoperative
        }
        landings {
          airport
          count
        }
        logbook {
          nightHours
          actualInstrumentHours
          simulatedInstrumentHours
          crossCountryHours
          picHours
          nightLandings
          fullStopLandings
          approaches
        }
        amounts {
          charge
          landingFee
          fee
          payment
          pay
          standbyPay
          cost
          schoolLandingFee
        }
        lines {
          kind
          ...PriceLines_lines
        }
      }
    `,
    flight,
  );

export function draftOf(flight: EditedFlight): EditDraft {
  const { readings, logbook, amounts } = flight;
  const landings = flight.landings.map(({ airport, count }) => ({ airport, count: String(count) }));
  const hasTypedHours = !readings?.postHobbs && !readings?.hobbsInoperative && Number(flight.hours) > 0;
  return {
    type: flight.type,
    attendance: flight.attendance,
    date: flight.date,
    time: flight.time ?? '',
    aircraftId: flight.aircraft?.id ?? null,
    instructorId: flight.instructor?.id ?? null,
    studentId: flight.student?.id ?? null,
    pilotId: flight.pilot?.id ?? null,
    guestName: flight.guestName ?? '',
    soloRoute: flight.soloRoute ?? null,
    checkoutType: flight.checkoutType ?? null,
    readings: {
      ...recordOf(METER_FIELDS, (name) => readings?.[name] ?? ''),
      hobbsInoperative: readings?.hobbsInoperative ?? false,
    },
    hours: hasTypedHours ? flight.hours : '',
    imported: flight.source === 'IMPORT',
    groundHours: Number(flight.groundHours) > 0 ? flight.groundHours : '',
    standbyHours: flight.standbyHours,
    landings: landings.length > 0 ? landings : [{ airport: '', count: '' }],
    logbook: recordOf(LOGBOOK_FIELDS, (name) => String(logbook[name] ?? '')),
    description: flight.description ?? '',
    maintenance: flight.maintenance ?? '',
    mechanic: flight.mechanic ?? '',
    payment: amounts.payment ?? '',
    amounts: recordOf(AMOUNT_NAMES, (name) => amounts[name] ?? ''),
    recalculate: false,
    reason: '',
  };
}

// What the views need in order to place things. What a block says comes from its own fragment.
import type { Crew } from '../../../server/shared/schedule/bookings';
import type { Period } from '../../../server/shared/schedule/spans';
import type { ActivityType, BookingStatus } from '../../../server/shared/vocabulary';
import type { BookingDetails_booking$key } from './dialogs/__generated__/BookingDetails_booking.graphql';
import type { BookingForm_booking$key } from './dialogs/__generated__/BookingForm_booking.graphql';
import type { BookingBlock_booking$key } from './views/__generated__/BookingBlock_booking.graphql';

export interface Entry extends Period, Crew {
  id: string;
  version: number;
  /** Null on someone else's booking, which a student sees only as busy time. */
  type: ActivityType | null;
  status: BookingStatus;
  aircraftId: string | null;
  viewerCanEdit: boolean;
  fragments: BookingBlock_booking$key & BookingDetails_booking$key & BookingForm_booking$key;
}

export interface Resource {
  id: string;
  kind: 'AIRCRAFT' | 'INSTRUCTOR';
  name: string;
  detail?: string | null;
  /** False for one that is shown only because an old booking names it. */
  bookable: boolean;
}

export interface Blocked extends Period {
  resourceId: string;
  ruleId: string;
  note: string | null | undefined;
}

export interface Board {
  entries: readonly Entry[];
  resources: readonly Resource[];
  blocked: readonly Blocked[];
}

export const involves = (entry: Entry, id: string | null): boolean =>
  id !== null &&
  (id === entry.aircraftId || id === entry.instructorId || id === entry.studentId || id === entry.pilotId);

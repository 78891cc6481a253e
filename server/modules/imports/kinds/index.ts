import type { ImportKind } from '../../../shared/imports';
import type { Importer } from '../importer';
import { aircraft } from './aircraft';
import { airports } from './airports';
import { bookings } from './bookings';
import { flights } from './flights';
import { logbook } from './logbook';
import { people } from './people';
import { transactions } from './transactions';

export const importers: Record<ImportKind, Importer> = {
  people,
  aircraft,
  airports,
  bookings,
  flights,
  transactions,
  logbook,
};

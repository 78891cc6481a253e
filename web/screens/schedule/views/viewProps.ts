import type { LocalDate } from '../../../../server/shared/calendar';
import { touchesDays } from '../../../../server/shared/schedule/spans';
import type { WallClock } from '../../../../server/shared/zoned';
import { involves, type Blocked, type Board, type Entry, type Resource } from '../board';

export interface ViewProps {
  board: Board;
  dates: LocalDate[];
  now: WallClock;
  canCreate: boolean;
  onOpenDay: (date: LocalDate) => void;
}

/** What one track or cell holds: a day of one resource, or of all of them. */
export interface Slice {
  date: LocalDate;
  resource: Resource | null;
  entries: Entry[];
  blocked: (Blocked & { resourceName?: string })[];
}

/** Where a day is not split by resource, unavailability is drawn only once the filter leaves this few. */
const MOST_RESOURCES_SHARING_A_DAY = 2;

export function sliceOf(board: Board, date: LocalDate, resource: Resource | null): Slice {
  const entries = board.entries.filter(
    (entry) => touchesDays(entry, date, date) && (!resource || involves(entry, resource.id)),
  );
  const blocked = board.blocked.filter((period) => touchesDays(period, date, date));
  if (resource)
    return { date, resource, entries, blocked: blocked.filter(({ resourceId }) => resourceId === resource.id) };
  if (board.resources.length > MOST_RESOURCES_SHARING_A_DAY) return { date, resource, entries, blocked: [] };
  const nameOf = (id: string): string | undefined => board.resources.find((other) => other.id === id)?.name;
  return {
    date,
    resource,
    entries,
    blocked: blocked.map((period) => ({ ...period, resourceName: nameOf(period.resourceId) })),
  };
}

/** The first instructor, before whom the grid draws a firmer line. */
export const startsGroup = (resources: readonly Resource[], index: number): true | undefined =>
  (index > 0 && resources[index - 1]?.kind !== resources[index]?.kind) || undefined;

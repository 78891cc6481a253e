import type { Actor } from '../../platform/actor';
import type { Aircraft, Prisma } from '../../platform/database/client';
import { refuse } from '../../platform/refusal';
import type { Write } from '../../platform/write';
import { messages } from './messages';

/** Every approved member sees the school's aircraft. Cost and maintenance records are hidden field by field. */
export function visibleAircraft({ schoolId, approved }: Actor): Prisma.AircraftWhereInput {
  return approved ? { schoolId } : { id: { in: [] } };
}

export async function requireAircraft(w: Write, id: string, field: string): Promise<Aircraft> {
  const aircraft = await w.tx.aircraft.findFirst({ where: { AND: [visibleAircraft(w.actor), { id }] } });
  return aircraft ?? refuse('NOT_FOUND', field, messages.noSuchAircraft);
}

import type { Actor } from '../../platform/actor';
import type { Prisma } from '../../platform/database/client';
import { can } from '../../shared/permissions';

/** An investor reads the history but not students' documents, so the events that name files are left out. */
export function visibleAuditEvents(actor: Actor): Prisma.AuditEventWhereInput {
  if (!can(actor, 'reports.read')) return { id: { in: [] } };
  const { schoolId } = actor;
  return can(actor, 'documents.readStudents') ? { schoolId } : { schoolId, recordType: { not: 'FILE' } };
}

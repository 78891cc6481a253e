import type { Role } from '../../../server/shared/vocabulary';

/** Where the office sees a person's rollup. */
export const billingPathOf = ({ id, role }: { id: string; role: Role | null | undefined }): string =>
  `/directory/${role === 'STUDENT' ? 'student' : 'instructor'}/${id}/billing`;

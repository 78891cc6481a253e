import type { ReactNode } from 'react';

/** What the directory and an instructor's home both open with. */
export function StaffHeader(): ReactNode {
  return null;
}

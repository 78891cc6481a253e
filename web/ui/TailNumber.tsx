import type { ReactNode } from 'react';
import { NO_VALUE } from './format';

export function TailNumber({ value }: { value: string | null | undefined }): ReactNode {
  return (
    <span className="tail-number" translate="no">
      {value ?? NO_VALUE}
    </span>
  );
}

import { touchesDays } from '../../../../server/shared/schedule/spans';
import type { Entry } from '../board';
import { createSignal, useSignal } from '../signal';
import type { Draft } from './draft';

/** What the pointer and the keyboard act on. */
export interface Editor {
  canCreate: boolean;
  entryById: (id: string | undefined) => Entry | undefined;
  /** Saves a move, or opens the form for a new booking. */
  commit: (draft: Draft) => void;
}

export const currentDraft = createSignal<Draft | null>(null);

/** The draft, if it lies in this track or cell. */
export function useDraftIn(date: string, resourceId: string | null): Draft | null {
  return useSignal(currentDraft, (draft) =>
    draft && draft.resourceId === resourceId && touchesDays(draft.period, date, date) ? draft : null,
  );
}

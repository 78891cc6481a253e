// A member's lists of documents, endorsements and training tasks.
import { programLabels } from './labels';
import { defineMessages } from './messages';
import { PROGRAMS, type Program, type Role } from './vocabulary';

export const RECORD_KINDS = ['DOCUMENT', 'SIGNOFF', 'TASK'] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

/** Whose lists a template gives: a program's students, renters in no program, or instructors. */
export const RECORD_TRACKS = [...PROGRAMS, 'RENTER', 'INSTRUCTOR'] as const;
export type RecordTrack = (typeof RECORD_TRACKS)[number];

export const trackLabels = defineMessages<RecordTrack>({
  ...programLabels,
  RENTER: { en: 'Renters', zh: '租机飞行员' },
  INSTRUCTOR: { en: 'Instructors', zh: '教员' },
});

export const recordKindLabels = defineMessages<RecordKind>({
  DOCUMENT: { en: 'Documents', zh: '证件资料' },
  SIGNOFF: { en: 'Endorsements', zh: '签注' },
  TASK: { en: 'Training Tasks', zh: '训练科目' },
});

export const TEMPLATE_LIMITS = { sections: 30, items: 200, nameLength: 160, referenceLength: 80 };

export function kindsOf(track: RecordTrack): readonly RecordKind[] {
  if (track === 'INSTRUCTOR') return ['DOCUMENT'];
  return track === 'RENTER' ? ['DOCUMENT', 'SIGNOFF'] : RECORD_KINDS;
}

export interface TrackHolder {
  role: Role;
  instructs: boolean;
  isPilot: boolean;
  program: Program | null;
}

/** A student with no program yet starts on the private pilot's lists. Null for staff who do not instruct. */
export function trackOf(person: TrackHolder): RecordTrack | null {
  if (person.role !== 'STUDENT') return person.instructs ? 'INSTRUCTOR' : null;
  return person.program ?? (person.isPilot ? 'RENTER' : 'PPL');
}

/** A student's progress is kept for each program, so all of them stay open. */
export function tracksOpenTo(person: TrackHolder): RecordTrack[] {
  if (person.role === 'STUDENT') return [...PROGRAMS, 'RENTER'];
  return person.instructs ? ['INSTRUCTOR'] : [];
}

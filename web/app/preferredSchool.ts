import { schoolForTimeZone } from '../../server/shared/schools';

const KEY = 'runup.school';

/** The school last used in this browser or, at first, the one for its time zone. */
export function preferredSchool(): string {
  return localStorage.getItem(KEY) ?? schoolForTimeZone(Intl.DateTimeFormat().resolvedOptions().timeZone);
}

export function preferSchool(code: string): void {
  localStorage.setItem(KEY, code);
}

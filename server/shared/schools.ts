import type { Locale } from './messages';

/** The schools that every installation starts with. The first is the default. */
export const FIRST_SCHOOLS = [
  { id: 'nyc', name: 'New York', timeZone: 'America/New_York' },
  { id: 'lax', name: 'Los Angeles', timeZone: 'America/Los_Angeles' },
] as const;

export const DEFAULT_SCHOOL = FIRST_SCHOOLS[0].id;

const PLACES_IN_CHINESE: Record<string, string> = { 'New York': '纽约', 'Los Angeles': '洛杉矶' };

/** A school is named after its place, which has a name of its own in Chinese. */
export const placeName = (name: string, locale: Locale): string => (locale === 'zh' && PLACES_IN_CHINESE[name]) || name;

const WESTERN_ZONES = ['America/Los_Angeles', 'America/Vancouver', 'America/Phoenix'];

/** Which school to preselect for a visitor in this time zone. */
export const schoolForTimeZone = (timeZone: string): string =>
  WESTERN_ZONES.includes(timeZone) ? 'lax' : DEFAULT_SCHOOL;

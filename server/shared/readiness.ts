/** The types of record whose changes can alter a booking's readiness. A payment or a date changes its Person. */
export const READINESS_SOURCES = ['Booking', 'Flight', 'Aircraft', 'Person', 'Squawk', 'School'];

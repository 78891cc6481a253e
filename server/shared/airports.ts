/** Small fields have ids such as N07, so ICAO's four letters are not required. */
export const isAirportCode = (code: string): boolean => /^[A-Z0-9]{3,4}$/.test(code);

export const MOST_AIRPORTS = 500;

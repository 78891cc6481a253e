// The brands are optional, so a database row's plain number fits any of them but one unit never fits another.
export type Cents = number & { readonly unit?: 'cents' };
/** Hundredths of a meter hour. */
export type Hundredths = number & { readonly unit?: 'hundredths' };
/** Tenths of a billed hour. */
export type Tenths = number & { readonly unit?: 'tenths' };

const DECIMAL = /^([+-]?)(?=\.?\d)(\d{0,12})(?:\.(\d*))?$/;

/** Reads decimal text as an integer count of 10^-places, by its digits. Null when it is no number or has finer digits. */
export function parseDecimal(input: string | number, places: number): number | null {
  const match = DECIMAL.exec(String(input).trim());
  if (!match) return null;
  const [, sign, whole = '', fraction = ''] = match;
  if (/[1-9]/.test(fraction.slice(places))) return null;
  const magnitude = Number(whole + fraction.slice(0, places).padEnd(places, '0'));
  return sign === '-' && magnitude !== 0 ? -magnitude : magnitude;
}

function formatDecimal(value: number, places: number): string {
  const digits = String(Math.abs(value)).padStart(places + 1, '0');
  return `${value < 0 ? '-' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

export const parseMoney = (input: string | number): Cents | null => parseDecimal(input, 2);
export const parseMeter = (input: string | number): Hundredths | null => parseDecimal(input, 2);

export const formatMoney = (amount: Cents): string => formatDecimal(amount, 2);
export const formatMeter = (reading: Hundredths): string => formatDecimal(reading, 2);
export const formatHours = (hours: Tenths): string => formatDecimal(hours, 1);

/** Integer division that rounds half away from zero, so that a reversal mirrors its entry. */
export function divideRounded(numerator: number, denominator: number): number {
  const magnitude = Math.floor((2 * Math.abs(numerator) + denominator) / (2 * denominator));
  return numerator < 0 && magnitude !== 0 ? -magnitude : magnitude;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

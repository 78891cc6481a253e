/** A key that lets the server recognise a repeated request. `crypto.randomUUID` is missing on plain HTTP. */
export const newRetryKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

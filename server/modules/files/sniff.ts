import type { FileType } from '../../shared/files';

const SIGNATURES: [FileType, Buffer][] = [
  ['image/jpeg', Buffer.from('ffd8ff', 'hex')],
  ['image/png', Buffer.from('89504e470d0a1a0a', 'hex')],
  ['application/pdf', Buffer.from('%PDF-')],
];

/** What the bytes say they are, whatever the file is called. */
export function typeOfBytes(bytes: Buffer): FileType | null {
  if (bytes.toString('latin1', 4, 8) === 'ftyp') return 'video/mp4';
  return SIGNATURES.find(([, signature]) => bytes.subarray(0, signature.length).equals(signature))?.[0] ?? null;
}

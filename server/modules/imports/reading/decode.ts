import { ENCODINGS, type Encoding } from '../../../shared/imports';
import { messages } from '../messages';
import { Unreadable } from '../problems';

const SAMPLE_BYTES = 1 << 20;

// Without `stream`, some releases of Node read Windows-1252 as Latin-1 and lose its quotation marks.
const decodeAs = (encoding: string, bytes: Uint8Array): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

const countOf = (text: string, pattern: RegExp): number => (text.match(pattern) ?? []).join('').length;

function utf16Of(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 400);
  const zerosAt = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > start.length / 5) return 'utf-16le';
  return zerosAt(0) > start.length / 5 ? 'utf-16be' : null;
}

/** The first level of GB 2312: the 3,755 characters that make up nearly all Chinese text. */
function commonChinese(): Set<string> {
  const pairs: number[] = [];
  for (let lead = 0xb0; lead <= 0xd7; lead++) for (let trail = 0xa1; trail <= 0xfe; trail++) pairs.push(lead, trail);
  return new Set(decodeAs('gb18030', Uint8Array.from(pairs)));
}

/** For each encoding, how many characters of a text look like a wrong decoding. */
const ODDITIES: Record<Encoding, (text: string) => number> = {
  'windows-1252': (text) =>
    countOf(text, /\P{ASCII}{3,}|[^\p{ASCII}À-ÖØ-öø-ÿŠšŽžŒœ€£°·’‘“”–—…\u00a0]|[À-Þ]\P{ASCII}/gu),
  gb18030(text) {
    const common = commonChinese();
    const rare = (text.match(/\p{Script=Han}/gu) ?? []).filter((character) => !common.has(character)).length;
    return rare + countOf(text, /[\ufffd\p{Co}]|(?<=[a-z])\p{Script=Han}(?!\p{Script=Han})/giu);
  },
};

function legacyEncodingOf(bytes: Uint8Array): Encoding {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const sample = bytes.subarray(Math.max(0, first - 1), first + SAMPLE_BYTES);
  const [chinese, western] = ENCODINGS.map((encoding) => {
    const text = decodeAs(encoding, sample);
    return ODDITIES[encoding](text) / countOf(text, /\P{ASCII}/gu);
  }) as [number, number];
  if (chinese < western && chinese <= 0.5) return 'gb18030';
  if (western < chinese && western <= 0.2) return 'windows-1252';
  throw new Unreadable(messages.whichEncoding, {}, { question: { option: 'encoding', choices: ENCODINGS } });
}

/** `chosen` settles only a file that is not Unicode. */
export function decodeText(bytes: Uint8Array, chosen?: Encoding): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return decodeAs(utf16, bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    if (bytes.includes(0)) throw new Unreadable(messages.notATable);
    return decodeAs(chosen ?? legacyEncodingOf(bytes), bytes);
  }
}

import { execFileSync } from 'node:child_process';
import { expect } from 'vitest';

/** Each page's text, with a table row on one line and single spaces. Needs pdftotext, from poppler. */
export function pagesOf(bytes) {
  const text = execFileSync('pdftotext', ['-layout', '-', '-'], { input: bytes, encoding: 'utf8' });
  return text.replace(/ +/g, ' ').split('\f').slice(0, -1);
}

export async function fetchPdf(member, document, query) {
  const response = await member.fetch(`/pdf/${document}?${new URLSearchParams(query)}`);
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'application/pdf']);
  return pagesOf(Buffer.from(await response.arrayBuffer()));
}

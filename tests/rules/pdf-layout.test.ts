import { renderToBuffer } from '@react-pdf/renderer';
import { expect, test } from 'vitest';
import { registerFonts } from '../../server/modules/reports/pdf/fonts';
import { layOut } from '../../server/modules/reports/pdf/layout';
import { pagesOf } from '../support/pdf';

const tableOf = (title, length, details = []) => ({
  title,
  columns: [{ label: 'Name' }],
  rows: Array.from({ length }, (_, index) => ({ cells: [`Row ${index}`], details: index === 0 ? details : [] })),
  totals: ['Total'],
});

test('a heading that only just fits at the foot of a page goes over with its table', async () => {
  registerFonts();
  // This much leaves room for the second heading's text, and not for its margin.
  const tables = [tableOf('First', 22, Array(6).fill('Detail')), tableOf('Second', 3)];
  const paper = { language: 'en', school: 'School', contact: 'Contact', footer: 'Footer', period: 'May' };
  const pages = pagesOf(await renderToBuffer(layOut({ ...paper, title: 'Report', figures: [], tables })));
  expect(pages.map((page) => page.includes('Second'))).toEqual([false, true]);
});

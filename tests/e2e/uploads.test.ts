import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { MEGABYTE } from '../../server/shared/files';
import { expectSound, openAs, PHONE } from '../support/browser';
import { EVIDENCE_FILE } from '../support/logs';
import { startStore, STORES } from '../support/minio';
import { startSchool } from '../support/school';

/** A 12-megapixel JPEG, padded after its end marker to be larger than any limit. */
async function phonePhoto(page) {
  const dataUrl = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    canvas.getContext('2d').fillRect(0, 0, 10, 10);
    return canvas.toDataURL('image/jpeg');
  });
  const buffer = Buffer.concat([Buffer.from(dataUrl.split(',')[1], 'base64')], 15 * MEGABYTE + 1);
  return { name: '驾驶舱.jpg', mimeType: 'image/jpeg', buffer };
}

describe.each(STORES)('uploading from the browser to %s', (kind) => {
  let store, school;

  beforeAll(async () => {
    store = await startStore(kind);
    // S3 judges a URL by its own clock, so the school keeps the real time.
    school = await startSchool({ env: store.env, now: new Date().toISOString() });
  });
  afterAll(async () => {
    await school?.stop();
    await store?.stop();
  });

  async function openGroup(member, group) {
    const page = await openAs(school, member, { path: '/resource', width: PHONE });
    await page.getByRole('button', { name: group }).click();
    return [page, page.getByRole('region', { name: group })];
  }

  it('shrinks a photo, which a student then previews and the office deletes', async () => {
    const [reader, shelf] = await openGroup(school.student, 'Checkride');
    const [page, group] = await openGroup(school.manager, 'Checkride');
    const notes = { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('notes') };
    await group.locator('input[type=file]').setInputFiles([await phonePhoto(page), notes]);
    await group.getByText('notes.txt: Only JPEG, PNG and PDF files are accepted.').waitFor();
    await expectSound(page);
    await group.getByRole('button', { name: 'Upload 1 file' }).click();
    await page.getByText('Files uploaded successfully').waitFor();

    await shelf.getByRole('button', { name: '驾驶舱.jpg' }).click();
    await expect.poll(() => reader.getByAltText('驾驶舱.jpg').evaluate((image) => image.naturalWidth)).toBe(2400);
    await expectSound(reader);
    expect(await reader.locator('input[type=file], [aria-label^=Delete]').count()).toBe(0);

    await group.getByRole('button', { name: 'Delete 驾驶舱.jpg' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await shelf.getByText('Nothing here yet').waitFor();
  });

  it('says why a file failed, and sends it again on request', async () => {
    const [page, group] = await openGroup(school.manager, 'Pre-Solo');
    const impostor = { ...EVIDENCE_FILE, name: 'page.pdf', buffer: Buffer.from('<html></html>') };
    await page.route(/\/staging\//, (route) => route.abort());
    await group.locator('input[type=file]').setInputFiles([EVIDENCE_FILE, impostor]);
    await group.getByRole('button', { name: 'Upload 2 files' }).click();
    await group.getByText('Upload failed for message.pdf').waitFor();
    await group.getByText('Upload failed for page.pdf').waitFor();

    await page.unroute(/\/staging\//);
    await group.getByRole('button', { name: 'Upload 2 files' }).click();
    await group.getByText('page.pdf: Invalid file.').waitFor();
    await group.getByRole('button', { name: 'Delete message.pdf' }).waitFor();
    expect(await school.db.file.findMany({ where: { slot: 'PRE_SOLO' }, select: { name: true } })).toEqual([
      { name: 'message.pdf' },
    ]);
  });
});

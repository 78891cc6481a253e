import { MEGABYTE } from '../../../server/shared/files';

/** Enough to read a certificate's small print. */
const LONGEST_EDGE = 2400;
const QUALITY = 0.85;
const LARGE_PHOTO_BYTES = 2 * MEGABYTE;

/** Makes a large photo small. A PNG is usually a scan or a screenshot, and is left sharp while it fits. */
export async function shrinkPhoto(file: File, maxBytes: number): Promise<File> {
  const threshold = { 'image/jpeg': Math.min(LARGE_PHOTO_BYTES, maxBytes), 'image/png': maxBytes }[file.type];
  if (threshold === undefined || file.size <= threshold) return file;
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return file;

  const scale = Math.min(1, LONGEST_EDGE / Math.max(picture.width, picture.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(picture.width * scale);
  canvas.height = Math.ceil(picture.height * scale);
  const pen = canvas.getContext('2d');
  if (!pen) return file;
  // JPEG has no transparency, and would turn it black.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();

  const smaller = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', QUALITY));
  if (!smaller || smaller.size >= file.size) return file;
  return new File([smaller], file.name.replace(/\.png$/i, '.jpg'), { type: 'image/jpeg' });
}

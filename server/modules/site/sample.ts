import { qrPicture } from '../../sample/qr-picture';
import type { SampleStep } from '../../sample/step';
import { markConfirmed, newStorageKey } from '../files/service';
import { declareSiteMedia, updateSite } from './service';

export const sampleSite: SampleStep = async (w) => {
  const inNewYork = w.actor.schoolId === 'nyc';
  await updateSite(w, {
    name: 'Sample Flight School',
    otherName: '示例飞行学校',
    address: inNewYork
      ? '1 Sample Hangar Road\nRepublic Airport (KFRG)\nFarmingdale, NY'
      : '1 Sample Hangar Road\nSan Gabriel Valley Airport (KEMT)\nEl Monte, CA',
    phone: inNewYork ? '(631) 555-0199' : '(626) 555-0199',
    email: `${w.actor.schoolId}@example.com`,
    messagingHandle: 'sample-flight-school',
  });
  const bytes = qrPicture('A sample code. It leads nowhere.');
  const file = { name: 'sample-qr-code.png', contentType: 'image/png', size: bytes.length };
  for (const { id } of await declareSiteMedia(w, { slot: 'QR_CODE', file })) {
    const storageKey = newStorageKey();
    await w.services.storage.put(storageKey, bytes, file.contentType);
    await markConfirmed(w, id, storageKey);
  }
};

import type { File } from '../../platform/database/client';
import type { Services } from '../../platform/services';

export const STAGING_FOLDER = 'staging';

export const stagingKeyOf = ({ id }: Pick<File, 'id'>): string => `${STAGING_FOLDER}/${id.replace(':', '-')}`;

const absolute = ({ config }: Services, url: string): string => (url.startsWith('/') ? config.publicUrl + url : url);

export async function uploadUrlOf(services: Services, file: File): Promise<string> {
  return absolute(services, await services.storage.uploadUrl(stagingKeyOf(file), file));
}

/** Whoever holds the URL can read the file until it expires, so check their right first. */
export async function downloadUrlOf(services: Services, file: File): Promise<string> {
  if (!file.storageKey) throw new Error(`${file.id} has not been confirmed`);
  return absolute(services, await services.storage.downloadUrl(file.storageKey, file));
}

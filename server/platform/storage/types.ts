export const URL_LIFETIME_SECONDS = 15 * 60;

export interface UploadTerms {
  contentType: string;
  size: number;
}

export interface DownloadTerms {
  contentType: string;
  name: string;
}

export interface StoredObject {
  key: string;
  modifiedAt: Date;
}

/** Bytes by key. Keys are made by the server, of letters, digits, hyphens and slashes. */
export interface Storage {
  /** Good for PUTting this type and size to this key until it expires. Relative when this server takes the bytes. */
  uploadUrl(key: string, terms: UploadTerms): Promise<string>;
  downloadUrl(key: string, terms: DownloadTerms): Promise<string>;
  /** The other host that those URLs point to, if any, for the Content-Security-Policy. */
  origin(): Promise<string | null>;
  put(key: string, bytes: Uint8Array, contentType: string): Promise<void>;
  /** Null when there is no such object. */
  get(key: string): Promise<Buffer | null>;
  remove(key: string): Promise<void>;
  list(folder: string): Promise<StoredObject[]>;
  /** Answers the relative URLs above. Absent when the store answers its own. */
  handle?(request: Request): Promise<Response>;
}

/** RFC 6266, so that a name in any script survives the download. */
export function inlineDisposition(name: string): string {
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `inline; filename*=UTF-8''${encoded}`;
}

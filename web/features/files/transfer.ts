import type { FileDeclaration } from '../../../server/shared/files';

/** A mutation's `files` input. */
export const declarationsOf = (files: readonly File[]): FileDeclaration[] =>
  files.map(({ name, type, size }) => ({ name, contentType: type, size }));

/** The server signs its own links under its public address, which may not be the one that this page was opened by. */
export function reachableUrl(signedUrl: string): string {
  const { pathname, search, searchParams } = new URL(signedUrl);
  return searchParams.has('signature') ? pathname + search : signedUrl;
}

const STALLED_MS = 60_000;

/** Resolves to whether the store took the bytes. `fetch` cannot report an upload's progress. */
export function putFile(url: string, file: File, onProgress: (fraction: number) => void): Promise<boolean> {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    let watchdog = setTimeout(() => request.abort(), STALLED_MS);
    request.upload.onprogress = ({ loaded, total }) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => request.abort(), STALLED_MS);
      onProgress(loaded / total);
    };
    request.onloadend = () => {
      clearTimeout(watchdog);
      resolve(request.status >= 200 && request.status < 300);
    };
    request.open('PUT', reachableUrl(url));
    request.setRequestHeader('Content-Type', file.type);
    request.send(file);
  });
}

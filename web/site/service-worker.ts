// Answers a page load that fails with a page that says so. It keeps no records: a stale schedule causes double bookings.
const OFFLINE_PAGE = '/offline';
const CACHE = 'offline-page';

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const on = (type: string, handle: (event: WorkerEvent) => void): void =>
  addEventListener(type, (event) => handle(event as WorkerEvent));

on('install', (event) => event.waitUntil(caches.open(CACHE).then((cache) => cache.add(OFFLINE_PAGE))));

on('fetch', (event) => {
  if (event.request.mode !== 'navigate' || event.request.method !== 'GET') return;
  event.respondWith(fetch(event.request).catch(async () => (await caches.match(OFFLINE_PAGE)) ?? Response.error()));
});

export {};

// Mantine's styles are layered, so ours win whatever order the chunks load in.
import '@mantine/core/styles.layer.css';
import '@mantine/dates/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import '../ui/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { reloadAfterEachBuild } from './liveReload';
import { App } from './App';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// Absent on plain HTTP, and a failure costs only the offline page.
void navigator.serviceWorker?.register('/service-worker.js').catch(() => undefined);
if (import.meta.env.VITE_LIVE_RELOAD) reloadAfterEachBuild();

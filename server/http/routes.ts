import type { Hono } from 'hono';
import { feedRoutes } from '../modules/feeds/routes';
import { mailboxRoutes } from '../modules/mailbox/routes';
import { siteRoutes } from '../modules/site/routes';
import type { Services } from '../platform/services';
import { explorerRoutes } from './explorer';
import { exportRoutes } from './exports';
import { fileRoutes } from './files';
import { healthRoutes } from './health';
import { importRoutes } from './imports';
import { metricsRoutes } from './metrics';
import { ownDataRoutes } from './own-data';
import { pdfRoutes } from './pdfs';
import { securityHeaders } from './security-headers';
import { webAppRoutes } from './web-app';

/** Everything but GraphQL, in the order tried. The web app answers whatever is left, so it comes last. */
export const routers: ((services: Services) => Hono)[] = [
  securityHeaders,
  healthRoutes,
  explorerRoutes,
  ownDataRoutes,
  feedRoutes,
  fileRoutes,
  pdfRoutes,
  importRoutes,
  exportRoutes,
  metricsRoutes,
  mailboxRoutes,
  siteRoutes,
  webAppRoutes,
];

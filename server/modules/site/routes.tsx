import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { operatorOf } from '../../platform/actor';
import { RequestError } from '../../platform/errors';
import { Refusal } from '../../platform/refusal';
import { addressOf, isCrossSite } from '../../platform/requester';
import type { Services } from '../../platform/services';
import { formatText } from '../../platform/text';
import { write } from '../../platform/write';
import { LANGUAGE_TAGS, LOCALES } from '../../shared/messages';
import { submitEnquiry } from '../enquiries/service';
import { mediaRoutes } from './media-routes';
import { Contact } from './pages/Contact';
import { Discovery } from './pages/Discovery';
import { Faq } from './pages/Faq';
import { Landing } from './pages/Landing';
import { Offline } from './pages/Offline';
import { Training } from './pages/Training';
import { pathIn, PUBLIC_PATHS } from './pages/view';
import { render, renderFailure, viewOf } from './render';

const LARGEST_FORM_BYTES = 32 * 1024;

const PAGES: Record<(typeof PUBLIC_PATHS)[number], (c: Context) => ReactNode> = {
  '/': () => <Landing />,
  '/discovery': (c) => <Discovery sent={c.req.query('sent') === '1'} />,
  '/training': () => <Training />,
  '/faq': () => <Faq />,
  '/contact': () => <Contact />,
};

function sitemap(publicUrl: string): string {
  const alternates = (path: string): string =>
    LOCALES.map(
      (locale) =>
        `<xhtml:link rel="alternate" hreflang="${LANGUAGE_TAGS[locale]}" href="${publicUrl}${pathIn(locale, path)}"/>`,
    ).join('');
  const entries = PUBLIC_PATHS.flatMap((path) =>
    LOCALES.map((locale) => `<url><loc>${publicUrl}${pathIn(locale, path)}</loc>${alternates(path)}</url>`),
  );
  const namespaces = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml"';
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset ${namespaces}>\n${entries.join('\n')}\n</urlset>\n`;
}

async function receiveRequest(services: Services, c: Context): Promise<Response> {
  const { incoming } = c.env as HttpBindings;
  if (isCrossSite(incoming, services.config)) return c.body(null, 403);
  const view = await viewOf(services, c);
  const { locale, school } = view;
  const values = Object.fromEntries(new URLSearchParams(await c.req.text()));
  const input = {
    ...Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim())),
    partySize: Number(values.partySize ?? 1),
  };
  try {
    await write({ services, actor: operatorOf(school) }, (w) =>
      submitEnquiry(w, input, { address: addressOf(incoming, services.config), locale }),
    );
    return c.redirect(`/discovery?lang=${locale}&sent=1#request`, 303);
  } catch (error) {
    if (error instanceof RequestError)
      return render(c, view, <Discovery values={values} errors={{ '': formatText(locale, error.text) }} />, 429);
    if (!(error instanceof Refusal)) throw error;
    const errors = Object.fromEntries(
      error.problems.map((problem) => [problem.field ?? '', formatText(locale, problem.message, problem.values)]),
    );
    return render(c, view, <Discovery values={values} errors={errors} />, 400);
  }
}

export function siteRoutes(services: Services): Hono {
  const { publicUrl, demo } = services.config;
  const routes = new Hono();
  for (const [path, page] of Object.entries(PAGES))
    routes.get(path, async (c) => render(c, await viewOf(services, c), page(c)));
  for (const path of PUBLIC_PATHS.slice(1))
    routes.get(`${path}/`, (c) => c.redirect(path + new URL(c.req.url).search, 301));
  return routes
    .post('/discovery', bodyLimit({ maxSize: LARGEST_FORM_BYTES }), (c) => receiveRequest(services, c))
    .get('/offline', (c) => c.html(`<!doctype html>${renderToStaticMarkup(<Offline />)}`))
    .get('/sitemap.xml', (c) => c.body(sitemap(publicUrl), 200, { 'Content-Type': 'application/xml' }))
    .get('/robots.txt', (c) =>
      c.text(`User-agent: *\nDisallow: ${demo ? '/' : '/graphql'}\nSitemap: ${publicUrl}/sitemap.xml\n`),
    )
    .route('/', mediaRoutes(services))
    .onError((err, c) => {
      if ('getResponse' in err) return err.getResponse();
      services.log.error({ err }, 'A public page failed');
      return renderFailure(services, c);
    });
}
